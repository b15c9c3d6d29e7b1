import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { PLAYERS } from '../../../../src/tools/players/solitaire.ts';
import { seededRandom, shuffled } from '../../../../src/core/shuffle.ts';
import { isWon } from '../../../../src/games/solitaire/rules/rules.ts';
import { solitaireView } from '../../../../src/games/solitaire/rules/view.ts';
import { fairPlan } from '../../../../src/games/solitaire/search/fair.ts';
import { solve } from '../../../../src/games/solitaire/search/solver.ts';
import { complete } from '../../../../src/core/task.ts';
import { Adviser } from '../../../../src/games/solitaire/play/adviser.ts';
import { SOAKING, soaked } from '../../../support/soak.js';
import { localSearcher } from '../../../support/solitaire-session.js';
import { middleGames, range } from '../../../support/search.js';

const winsOf = (player, deals) => deals.filter((deal) => isWon(player(deal).state));

const SIMPLE = SOAKING ? { deals: 2400, plain: 20, tidy: 116 } : { deals: 410, plain: 4, tidy: 23 };

describe(`the simple players, on deals 1 to ${SIMPLE.deals}`, () => {
  it(`plain wins exactly ${SIMPLE.plain}`, () => {
    const wins = winsOf(PLAYERS.plain, range(1, SIMPLE.deals));
    expect(wins).toHaveLength(SIMPLE.plain);
    expect(wins.slice(0, 4)).toEqual([127, 223, 330, 407]);
  });

  it(`tidy wins exactly ${SIMPLE.tidy}`, () => {
    expect(winsOf(PLAYERS.tidy, range(1, SIMPLE.deals))).toHaveLength(SIMPLE.tidy);
  });
});

describe('the fair player', () => {
  const planFor = (state) => complete(fairPlan(solitaireView(state)));

  it('hints the same however the unseen stock is shuffled, unlike the solver', async () => {
    const random = seededRandom(3);
    const { signal } = new AbortController();
    // The adviser is given every card, as in the app, so it is the one that could let them slip.
    const hintFor = (state, seesStock) =>
      new Adviser(localSearcher(5000), seesStock).advise(state, signal);
    const changed = { fair: 0, solver: 0 };
    for (const { state } of shuffled(middleGames(), random).slice(0, soaked(40))) {
      const twin = { ...state, d: shuffled(state.d, random) };
      for (const [player, seesStock] of [
        ['fair', false],
        ['solver', true],
      ]) {
        const [one, other] = [await hintFor(state, seesStock), await hintFor(twin, seesStock)];
        if (!isDeepStrictEqual(one, other)) changed[player]++;
      }
    }
    expect(changed.fair).toBe(0);
    expect(changed.solver).toBeGreaterThan(0);
  });

  it('plans legal moves up to its next turn of the stock, and claims no win', () => {
    for (const game of middleGames()) {
      const { verdict, moves } = planFor(game.state);
      expect(verdict).toBe('unknown');
      expect(moves.indexOf('d')).toBe(moves.length - 1);
      expect(game.replay(moves).fault).toBeUndefined();
    }
  });

  it("gives the solver's answer once the stock is spent", () => {
    const { state } = PLAYERS.fair(1).steps.find((step) => !step.state.d.length);
    expect(planFor(state)).toEqual(complete(solve(state)));
  });

  it('wins more than 56% of the first deals', () => {
    const deals = range(1, soaked(40));
    expect(winsOf(PLAYERS.fair, deals).length / deals.length).toBeGreaterThan(0.56);
  });
});
