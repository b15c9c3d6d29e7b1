import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardText } from '../../../../src/core/cards.ts';
import { FAMILY_PILES, family, fitsOn, isKing } from '../../../../src/games/family/rules/rules.ts';
import { startFamily } from '../../../../src/games/family/rules/rules.ts';
import { LAST_DEAL, seededRandom } from '../../../../src/core/shuffle.ts';
import {
  DECK,
  EVERY_TABLE,
  after,
  playToEnd,
  randomPlayer,
} from '../../../support/family-games.js';
import { soaked } from '../../../support/soak.js';

const SOURCES = [...DECK.map(cardText), ...FAMILY_PILES];
const MOVE_TEXTS = ['d', 'p', ...SOURCES.flatMap((from) => FAMILY_PILES.map((to) => from + to))];

const deals = fc.noBias(fc.integer({ min: 1, max: LAST_DEAL }));

const isRun = (pile) => pile.every((card, place) => !place || fitsOn(card, pile[place - 1]));

function isSound({ piles, hands, stock }) {
  const all = [].concat(stock, ...hands, ...Object.values(piles)).sort((a, b) => a - b);
  return (
    all.join() === DECK.join() &&
    Object.values(piles).every(isRun) &&
    [...'1234'].every((corner) => piles[corner].slice(0, 1).every(isKing))
  );
}

describe.each(EVERY_TABLE)('%s', (name, players, rules) => {
  /** Checks whole hands by eager players, by slow ones, and by ones who play only when forced. */
  function forHands(numRuns, check) {
    const seed = EVERY_TABLE.findIndex(([other]) => other === name);
    const property = fc.property(deals, (deal) => {
      const random = seededRandom(deal);
      const start = () => startFamily(deal, players, rules, deal % players);
      for (const idleness of [0, 0.7, 1]) check(start, randomPlayer(random, idleness), random);
    });
    fc.assert(property, { seed, numRuns: soaked(numRuns) });
  }

  test('every hand ends, with no card lost and every pile a run', () => {
    forHands(2, (start, player) => {
      const { steps, state } = playToEnd(start(), player);
      expect(steps.find((step) => !isSound(step.state))?.state).toBeUndefined();
      expect(state.hands.filter((hand) => !hand.length)).toHaveLength(1);
    });
  });

  test('replay equals live play, undo and redo included', () => {
    forHands(1, (start, player, random) => {
      const abandoned = playToEnd(start(), player);
      const count = Math.floor(random() * abandoned.step.count);
      const live = playToEnd(abandoned.seek(count), player);
      const replayed = after(start(), live.moves.join(' '));
      expect(replayed.state).toEqual(live.state);
      expect(live.seek(count).state).toEqual(after(start(), live.moves.slice(0, count)).state);
      expect(live.seek(0).state).toEqual(start().state);
      expect(live.seek(0).seek(Infinity).state).toEqual(live.state);
    });
  });

  test('the moves listed as legal are exactly those accepted', () => {
    forHands(1, (start, player, random) => {
      for (const { state } of playToEnd(start(), player).steps.filter(() => random() < 0.04)) {
        const accepted = MOVE_TEXTS.filter((move) => !family.play(state, move).refused);
        expect(family.legalMoves(state).sort()).toEqual(accepted.sort());
      }
    });
  });
});
