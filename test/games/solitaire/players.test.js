import { describe, expect, it } from 'vitest';
import { PLAYERS } from '../../../src/tools/players/solitaire.ts';
import { seededRandom, shuffled } from '../../../src/core/shuffle.ts';
import { isWon } from '../../../src/games/solitaire/rules/rules.ts';
import { solitaireView } from '../../../src/games/solitaire/rules/view.ts';
import { fairPlan } from '../../../src/games/solitaire/search/fair.ts';
import { solve } from '../../../src/games/solitaire/search/solver.ts';
import { complete } from '../../../src/core/task.ts';
import { middleGames, range } from './search-support.js';

const winsOf = (player, deals) => deals.filter((deal) => isWon(player(deal).state));

describe('the simple players, on deals 1 to 2,400', () => {
  it('plain wins exactly 20', () => {
    const wins = winsOf(PLAYERS.plain, range(1, 2400));
    expect(wins).toHaveLength(20);
    expect(wins.slice(0, 4)).toEqual([127, 223, 330, 407]);
  });

  it('tidy wins exactly 116', () => {
    expect(winsOf(PLAYERS.tidy, range(1, 2400))).toHaveLength(116);
  });
});

describe('the fair player', () => {
  const planFor = (state) => complete(fairPlan(solitaireView(state)));

  it('chooses the same however the unseen stock is shuffled, unlike the solver', () => {
    const random = seededRandom(3);
    const pairs = middleGames().map(({ state }) => [
      state,
      { ...state, d: shuffled(state.d, random) },
    ]);
    for (const [state, reshuffled] of pairs) expect(planFor(reshuffled)).toEqual(planFor(state));

    const firstMoves = (state) => complete(solve(state, 5000)).moves.join('').split('d')[0];
    expect(pairs.some(([state, other]) => firstMoves(state) !== firstMoves(other))).toBe(true);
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

  it('wins more than 56 of the first 100 deals', () => {
    expect(winsOf(PLAYERS.fair, range(1, 100)).length).toBeGreaterThan(56);
  });
});
