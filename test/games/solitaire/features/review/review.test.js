import { describe, expect, it } from 'vitest';
import { ACE, rankOf } from '../../../../../src/core/cards.ts';
import { seededRandom, shuffled } from '../../../../../src/core/shuffle.ts';
import { complete } from '../../../../../src/core/task.ts';
import { solitaire } from '../../../../../src/entries/package/solitaire.ts';
import { causeOf } from '../../../../../src/games/solitaire/features/review/cause.ts';
import { findTurningPoint } from '../../../../../src/games/solitaire/features/review/review.ts';
import { startSolitaire } from '../../../../../src/games/solitaire/rules/rules.ts';
import { PLAYERS } from '../../../../../src/tools/players/solitaire.ts';
import { soaked } from '../../../../support/soak.js';
import { FINISHING, NEARLY_WON, SLIPPED } from '../../../../support/solitaire-games.js';
import { range } from '../../../../support/search.js';

const STATES = 20_000;
const NOTHING = { turningPoint: null, certain: false, better: [], cause: 'unknown' };
const reviewOf = ({ deal, moves }, states = STATES) =>
  solitaire(deal).play(moves).review({ states });

describe('review', () => {
  it('finds a slip with the stock spent, and calls it a mistake', () => {
    const review = reviewOf(SLIPPED);
    const turningPoint = NEARLY_WON.moves.length;
    expect(review).toMatchObject({ turningPoint, certain: true, cause: 'mistake' });
    expect(solitaire(4).play(NEARLY_WON.moves).play(review.better).status()).toBe('won');
    const [{ better, ...worst }] = review.mistakes;
    expect(worst).toEqual({ index: turningPoint, drop: 1, habit: 'ending' });
    expect(solitaire(4).play(NEARLY_WON.moves).play(better).status()).toBe('won');
  });

  it('has each position’s chance, and the worst mistakes with moves that can be played', () => {
    for (const deal of range(1, soaked(1))) {
      const { moves } = PLAYERS.plain(deal);
      const { chances, mistakes } = reviewOf({ deal, moves }, 4000);
      const at = (count) => solitaire(deal).play(moves.slice(0, count));
      expect(chances).toEqual(range(0, moves.length).map((count) => at(count).chance()));
      const drops = mistakes.map(({ drop }) => drop);
      expect([1, 2, 3]).toContain(drops.length);
      expect(drops).toEqual(drops.toSorted((one, other) => other - one));
      expect(drops.at(-1)).toBeGreaterThanOrEqual(0.05);
      for (const { index, better } of mistakes)
        expect(at(index).play(better).moves.at(-1)).toBe('d');
    }
  });

  it('blames the turn that covers an Ace, and nothing in the fair player’s own loss', () => {
    const { steps, moves } = PLAYERS.fair(4);
    const { count } = steps.find(({ state }) => rankOf(state.t.at(-1)) === ACE);
    const { mistakes } = reviewOf({ deal: 4, moves: [...moves.slice(0, count), 'd'] }, 4000);
    expect(mistakes).toMatchObject([{ index: count, habit: 'cover' }]);
    const lost = range(1, 20).find((deal) => PLAYERS.fair(deal).state.t.length);
    expect(reviewOf({ deal: lost, moves: PLAYERS.fair(lost).moves }, 4000).mistakes).toEqual([]);
  });

  it('blames no move of a game that can be won, or that never could', () => {
    expect(complete(findTurningPoint(4, FINISHING.moves, STATES))).toEqual(NOTHING);
    expect(reviewOf({ deal: 4, moves: [] })).toMatchObject(NOTHING);
    expect(complete(findTurningPoint(52, ['d', 'd'], STATES))).toEqual(NOTHING);
  });

  it('in lost games, has a win before the turning point, and is certain only with a proof', () => {
    const certain = new Set();
    for (const deal of range(1, soaked(8))) {
      const { moves } = PLAYERS.tidy(deal);
      const review = complete(findTurningPoint(deal, moves, 4000));
      if (review.turningPoint === null) continue;
      const before = solitaire(deal).play(moves.slice(0, review.turningPoint));
      expect(before.play(review.better).status()).toBe('won');
      const { verdict } = before.play(moves[review.turningPoint]).solve({ states: 4000 });
      if (review.certain) expect(verdict).not.toBe('won');
      else expect([verdict, review.cause]).toEqual(['unknown', 'unknown']);
      certain.add(review.certain);
    }
    expect(certain.size).toBe(2);
  });

  it('refuses a bad budget', () => {
    expect(() => solitaire(1).review({ states: 0 })).toThrow(RangeError);
  });
});

describe('the cause', () => {
  // Turning the stock would bury an Ace.
  const { state } = PLAYERS.fair(4).steps.find(({ state }) => rankOf(state.t.at(-1)) === ACE);

  it('owes nothing to the true order of the stock', () => {
    const twin = { ...state, d: shuffled(state.d, seededRandom(5)) };
    const [one, other] = [state, twin].map((start) => complete(causeOf(start, 'd', ['tf', 'd'])));
    expect([one, other]).toEqual(['mistake', 'mistake']);
  });

  it('is luck where two moves are as good as each other', () => {
    const start = startSolitaire(4).state;
    expect(complete(causeOf(start, 'n1', ['n2']))).toBe('luck');
  });
});
