import { beforeAll, describe, expect, it } from 'vitest';
import { DECK_SIZE, KING, SUITS, cardText, rankOf, suitOf } from '../../../../src/core/cards.ts';
import { CORNERS, topOf } from '../../../../src/core/rules.ts';
import { seededRandom } from '../../../../src/core/shuffle.ts';
import {
  CROSS,
  IN_PLAY,
  cornerFor,
  homeCount,
} from '../../../../src/games/solitaire/rules/rules.ts';
import { isWon, solitaire, stateAfter } from '../../../../src/games/solitaire/rules/rules.ts';
import { Budget } from '../../../../src/games/solitaire/search/deep/budget.ts';
import { DeepSearch } from '../../../../src/games/solitaire/search/deep/deep-search.ts';
import { retrace } from '../../../../src/games/solitaire/search/deep/retrace.ts';
import { movesFor } from '../../../../src/games/solitaire/search/line.ts';
import { oneOf } from '../../../../src/games/solitaire/search/corners.ts';
import { canLeave, pilesNeeded } from '../../../../src/games/solitaire/search/crowding.ts';
import { safeRank } from '../../../../src/games/solitaire/rules/auto-moves.ts';
import { Search } from '../../../../src/games/solitaire/search/search.ts';
import { solve } from '../../../../src/games/solitaire/search/solver.ts';
import { NONE } from '../../../../src/games/solitaire/search/stacks.ts';
import { isStuck } from '../../../../src/games/solitaire/search/stuck.ts';
import { complete } from '../../../../src/core/task.ts';
import { soaked } from '../../../support/soak.js';
import { canBringHome, cardsOf, latePosition, range } from '../../../support/search.js';

const POSITIONS = soaked(1000);
const SMALL = 1000;
const SUIT_LIST = range(0, SUITS - 1);

function exhausts(state, options) {
  const search = new Search(state, options);
  complete(search.run());
  return search.exhausted;
}

describe('against plain exhaustive search', () => {
  const winnable = [];
  const lost = [];
  /** The positions of which a claim is wrong, in a form that can be read. */
  const where = (positions, test) => positions.filter(test).map(cardsOf);

  beforeAll(() => {
    const random = seededRandom(1);
    while (winnable.length + lost.length < POSITIONS) {
      const state = latePosition(random);
      const truth = canBringHome(state, DECK_SIZE, SMALL);
      if (truth !== undefined) (truth ? winnable : lost).push(state);
    }
  });

  it('the solver gives the true verdict', () => {
    const verdict = (state) => complete(solve(state)).verdict;
    expect(lost.length).toBeGreaterThan(soaked(140));
    expect(where(lost, (state) => verdict(state) !== 'lost')).toEqual([]);
    expect(where(winnable, (state) => verdict(state) !== 'won')).toEqual([]);
  });

  it('trying moves in one order only, with no deadlines, loses no win', () => {
    expect(winnable.filter((state) => state.d.length).length).toBeGreaterThan(soaked(280));
    expect(where(winnable, (state) => exhausts(state, { keepLost: true }))).toEqual([]);
  });

  it('a missed deadline is a loss', () => {
    const refused = (state) => new Search(state).states === 0;
    expect(lost.filter(refused).length).toBeGreaterThan(soaked(80));
    expect(where(winnable, refused)).toEqual([]);
  });

  it('a loss in the game of ranks alone is a loss', () => {
    const proven = (state) => exhausts(state, { ranksOnly: true, keepLost: true });
    expect(lost.filter(proven).length).toBeGreaterThan(soaked(80));
    expect(where(winnable, proven)).toEqual([]);
  });

  const searchDeeply = (state) => new DeepSearch(state, new Budget(Infinity));

  it('the deep search gives the true verdict', () => {
    const isLost = (state) => complete(searchDeeply(state).run()) === NONE;
    expect(where(lost, (state) => !isLost(state))).toEqual([]);
    expect(where(winnable, isLost)).toEqual([]);
  });

  it('its wins are retraced into lines that the engine plays', () => {
    const wins = (state) => {
      const search = searchDeeply(state);
      const steps = complete(retrace(search, complete(search.run())));
      return isWon(movesFor(state, steps).reduce(stateAfter, state));
    };
    expect(where(winnable.slice(0, soaked(100)), (state) => !wins(state))).toEqual([]);
  });

  it('a safe move spoils no win', () => {
    const afterSafeMoves = winnable.flatMap((state) => {
      const safe = safeRank(Math.min(...SUIT_LIST.map((suit) => homeCount(state, suit))));
      return IN_PLAY.filter((name) => {
        const card = topOf(state[name]);
        return card !== undefined && rankOf(card) <= safe && cornerFor(state, card);
      }).map((name) => solitaire.play(state, `${name}f`).state);
    });
    expect(afterSafeMoves.length).toBeGreaterThan(soaked(80));
    const spoiled = (state) => canBringHome(state, DECK_SIZE, SMALL) === false;
    expect(where(afterSafeMoves, spoiled)).toEqual([]);
  });

  it('isStuck is exact', () => {
    const spent = [...lost, ...winnable].filter((state) => !state.d.length);
    const truths = spent.map((state) => {
      const home = CORNERS.flatMap((corner) => state[corner]).length;
      return !canBringHome(state, home + 1, Infinity);
    });
    expect(truths.filter(Boolean).length).toBeGreaterThan(soaked(25));
    expect(spent.map((state) => complete(isStuck(state)))).toEqual(truths);
  });
});

// The deadline rests on this count, whose rare cases random positions seldom reach.
describe('the piles that stranded cards need', () => {
  const countRank = (cards, rank) => cards.filter((card) => rankOf(card) === rank % 13).length;
  const tops = (cards, rank) =>
    Math.max(0, countRank(cards, rank + 13) - countRank(cards, rank + 12));

  /** Tries every height of the four corners. */
  function fewestPiles(hidden, card, home) {
    const lowest = SUIT_LIST.map((suit) => hidden.find((other) => suitOf(other) === suit));
    const most = lowest.map((first) => (first === undefined ? KING + 1 : rankOf(first)));
    const heights = SUIT_LIST.reduce(
      (choices, suit) =>
        choices.flatMap((c) => range(home[suit], most[suit]).map((h) => [...c, h])),
      [[]],
    );
    const counts = heights.map((height) => {
      const cross = range(0, DECK_SIZE - 1).filter(
        (other) => rankOf(other) >= height[suitOf(other)] && !hidden.includes(other),
      );
      const ownPile = lowest[suitOf(card)] !== card && !tops(cross, rankOf(card) + 1);
      return range(0, KING).reduce((piles, rank) => piles + tops(cross, rank), ownPile ? 1 : 0);
    });
    return Math.min(...counts);
  }

  it('match a count over every way to keep cards back', () => {
    const random = seededRandom(2);
    const answers = { joined: 0, refused: 0 };
    while (answers.joined + answers.refused < soaked(200)) {
      const home = SUIT_LIST.map(() => Math.floor(random() ** 2 * 8));
      const hidden = range(0, DECK_SIZE - 1).filter(
        (card) => rankOf(card) >= home[suitOf(card)] && random() < 0.3,
      );
      const card = hidden[Math.floor(random() * hidden.length)];
      const masks = new Int32Array(SUITS);
      for (const other of hidden) masks[suitOf(other)] |= 1 << rankOf(other);
      if (pilesNeeded(masks, card) <= CROSS.length) continue;

      const corners = home.reduce((sum, count, suit) => sum + count * oneOf(suit), 0);
      const fits = fewestPiles(hidden, card, home) <= CROSS.length;
      expect(canLeave(masks, card, corners), hidden.map(cardText).join(' ')).toBe(fits);
      answers[fits ? 'joined' : 'refused']++;
    }
    expect(Math.min(answers.joined, answers.refused)).toBeGreaterThan(soaked(15));
  });
});
