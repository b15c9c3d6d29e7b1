// Every combination of the house rules, at every size of table.
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/core/shuffle.ts';
import { BOT_LEVELS, SCORINGS } from '../../../../src/games/family/rules/record.ts';
import { family, isKing, startFamily } from '../../../../src/games/family/rules/rules.ts';
import { handPoints, stakes, sum } from '../../../../src/games/family/rules/scoring.ts';
import { botOf, playHand } from '../../../../src/tools/players/family.ts';
import { DECK, playToEnd, randomPlayer } from '../../../support/family-games.js';
import { soaked } from '../../../support/soak.js';

const FLAGS = ['kingsFirst', 'drawAtEnd', 'mustPlay', 'kingsOut', 'scored'];
const RULES = SCORINGS.flatMap((scoring) =>
  Array.from({ length: 2 ** FLAGS.length }, (_, bits) => ({
    ...Object.fromEntries(FLAGS.map((flag, bit) => [flag, ((bits >> bit) & 1) > 0])),
    scoring,
  })),
);
const SIZES = [2, 3, 4, 5, 6];

const cardsIn = ({ piles, hands, stock }) =>
  [].concat(stock, ...hands, ...Object.values(piles)).sort((a, b) => a - b);
const cardPlays = (state) => family.legalMoves(state).filter((move) => move.length === 3);

/** For each turn that ended: the position as its plays stopped, and as it was passed on. */
function turnEnds({ steps }) {
  return steps.flatMap(({ move, previous, state }) => {
    if (move !== 'p') return [];
    const drewLast = state.rules.drawAtEnd && previous.move === 'd';
    return [{ stopped: (drewLast ? previous.previous : previous).state, passed: state }];
  });
}

test.each(SIZES)(
  '%i random players keep all 52 cards, end the hand, and lose no chip',
  (players) => {
    for (let round = 0; round < soaked(RULES.length); round++) {
      const rules = RULES[round % RULES.length];
      const deal = round * SIZES.length + players;
      const player = randomPlayer(seededRandom(deal), [0, 0.6, 1][round % 3]);
      const hand = playToEnd(startFamily(deal, players, rules, deal % players), player);
      const where = `deal ${deal}, ${JSON.stringify(rules)}`;
      const unsound = hand.steps.find(({ state }) => cardsIn(state).join() !== DECK.join());
      expect(unsound, where).toBeUndefined();

      const ends = turnEnds(hand);
      if (rules.mustPlay)
        expect(
          ends.flatMap(({ stopped }) => cardPlays(stopped)),
          where,
        ).toEqual([]);
      if (rules.scoring !== 'chips') continue;
      const idle = hand.moves
        .join(' ')
        .split('p')
        .slice(0, -1)
        .filter((turn) => !/\S{3}/.test(turn));
      const pot = players + idle.length + sum(hand.state.fines);
      expect([sum(stakes(hand.state)), sum(handPoints(hand.state))], where).toEqual([pot, 0]);
    }
  },
);

test.each(SIZES)('%i bots play legally, and Keen and Sharp keep their word', (players) => {
  // A stride with no factor in common with the number of rules reaches them all in a soak.
  for (let round = 0; round < soaked(20); round++) {
    const rules = RULES[((round * SIZES.length + players) * 37) % RULES.length];
    const deal = round + 1;
    const levels = Array.from({ length: players }, (_, seat) => BOT_LEVELS[(round + seat) % 5]);
    const standing = rules.scored ? { totals: levels.map(() => 0), target: 25 } : undefined;
    const hand = playHand(levels.map(botOf), startFamily(deal, players, rules), standing);
    for (const { stopped, passed } of turnEnds(hand)) {
      const { seat, hands, laid } = stopped;
      const limit = { keen: 0, sharp: 7 }[levels[seat]];
      if (limit === undefined) continue;
      const where = `${levels[seat]}, deal ${deal}, turn ${stopped.turn}, ${JSON.stringify(rules)}`;
      if (passed.hands[seat].length > limit) expect(cardPlays(stopped), where).toEqual([]);
      if (rules.kingsFirst) expect(hands[seat].filter(isKing), where).toEqual([]);
      const plays = family.legalMoves(stopped).filter((move) => move.length > 1);
      if (rules.scoring === 'chips' && !laid) expect(plays, where).toEqual([]);
    }
  }
});
