import { describe, expect, test } from 'vitest';
import { LEVELS, botOf, playHand } from '../../../../src/tools/players/family.ts';
import {
  family,
  isHandOver,
  isKing,
  startFamily,
} from '../../../../src/games/family/rules/rules.ts';
import { seatView } from '../../../../src/games/family/rules/view.ts';
import { Log } from '../../../../src/core/log.ts';
import { BOT_LEVELS } from '../../../../src/games/family/rules/record.ts';
import { blankRecord } from '../../../../src/core/record.ts';
import { FamilySession } from '../../../../src/games/family/play/session.ts';
import { seededRandom, shuffled } from '../../../../src/core/shuffle.ts';
import { planTurn } from '../../../../src/games/family/search/bots.ts';
import { EVERY_TABLE, after, playToEnd, position } from '../../../support/family-games.js';
import { randomPlayer } from '../../../support/family-games.js';
import { soaked } from '../../../support/soak.js';
import { localSearcher } from '../../../support/solitaire-session.js';

const dealsTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const plan = (level, log, standing) => botOf(level)(seatView(log, standing));
const standingOf = ({ rules, hands }) =>
  rules.scored ? { totals: hands.map((_, seat) => seat * 7), target: 25 } : undefined;

/** The same moves from another deal: the cards that the seat on turn cannot see change places. */
function withUnseenReshuffled(log, random) {
  const { hands, stock, seat } = log.state;
  const unseen = [...hands.toSpliced(seat, 1).flat(), ...stock];
  const others = shuffled(unseen, random);
  const swap = (pile) => pile.map((card) => others[unseen.indexOf(card)] ?? card);
  const dealt = log.seek(0).state;
  const start = { ...dealt, hands: dealt.hands.map(swap), stock: swap(dealt.stock) };
  return Log.start(family, start).replay(log.moves);
}

/** The app's own way from a whole position to a search: what it asks for a hint, and the answer. */
async function hintAt(log) {
  const seats = log.state.hands.map(() => ({ name: '' }));
  const table = { seats, target: 25, kingsFirst: false, drawAtEnd: false };
  const record = { ...blankRecord(1), game: 'family', table, hands: [] };
  const searcher = localSearcher();
  const session = new FamilySession(record, { searcher, pace: () => 0 });
  // No deal number gives a reshuffled twin, so it cannot come in a record.
  session.moveTo(log, 'deal');
  return { move: (await session.hint())[0], asked: searcher.asked.map(({ input }) => input) };
}

describe.each(EVERY_TABLE.map((table, index) => [...table, index + 1]))(
  '%s',
  (_, players, rules, deal) => {
    const start = startFamily(deal, players, rules, deal % players);
    const standing = standingOf(start.state);

    /** Positions of one hand, from mid-turn to stalled, as a hint or a resumed turn meets them. */
    function somePositions(count, idleness, random) {
      const hand = playToEnd(start, randomPlayer(random, idleness));
      return dealsTo(count).map(() => hand.seek(Math.floor(random() * hand.step.count)));
    }

    test('every level plays whole hands with legal moves', () => {
      for (const level of LEVELS) {
        // A level that thinks takes one seat, since a table of them is slow to play.
        const thinks = BOT_LEVELS.indexOf(level) > 1;
        const seats = dealsTo(players).map((seat) =>
          botOf(thinks && seat > 1 ? BOT_LEVELS[seat % 2] : level),
        );
        expect(isHandOver(playHand(seats, start, standing).state)).toBe(true);
      }
    });

    test('every level finishes a turn legally from any position', () => {
      const random = seededRandom(deal);
      for (const log of [...somePositions(2, 0.5, random), ...somePositions(3, 1, random)]) {
        for (const level of LEVELS) {
          const moves = plan(level, log, standing);
          const { state } = after(log, moves);
          const opensWithDraw = !rules.drawAtEnd && moves.join() === 'd';
          expect(opensWithDraw || isHandOver(state) || state.turn === log.state.turn + 1).toBe(
            true,
          );
        }
      }
    });

    test('reshuffling the unseen cards changes neither what is searched nor the hint', async () => {
      const random = seededRandom(deal);
      let compared = 0;
      for (const log of somePositions(soaked(30), 0.3, random)) {
        const { log: other, fault } = withUnseenReshuffled(log, random);
        // A forced play or a fine is public, and tells of a hand. Such a twin is another game.
        if (fault || other.state.fines.join() !== log.state.fines.join()) continue;
        if (other.state.stock.join() === log.state.stock.join()) continue;
        // The view is all that any level is given.
        expect(seatView(other, standing)).toStrictEqual(seatView(log, standing));
        if (family.legalMoves(log.state).length === 1) continue;
        const hint = await hintAt(log);
        expect(family.legalMoves(log.state)).toContain(hint.move);
        expect(await hintAt(other)).toStrictEqual(hint);
        if (++compared === soaked(1)) break;
      }
      expect(compared).toBeGreaterThan(0);
    });
  },
);

test('a view holds only what the seat can see, and nothing of moves undone', () => {
  const dealt = startFamily(1, 3);
  const log = after(dealt, 'd e1 p d p d').seek(4);
  expect(seatView(log, { totals: [1, 2, 3], target: 25 })).toStrictEqual({
    rules: log.state.rules,
    seat: 1,
    hand: log.state.hands[1],
    handSizes: [8, 8, 7],
    stockSize: 25,
    piles: log.state.piles,
    drawn: true,
    played: false,
    laid: false,
    passes: 0,
    fines: [0, 0, 0],
    fees: [0, 0, 0],
    history: { piles: dealt.state.piles, first: 0, moves: ['d', 'e1', 'p', 'd'] },
    standing: { totals: [1, 2, 3], target: 25 },
  });
});

test('games repeat, also when views are copied as for a worker', () => {
  const bots = BOT_LEVELS.map(botOf);
  const remote = bots.map((bot) => (view) => bot(structuredClone(view)));
  for (const deal of dealsTo(2)) {
    const { moves } = playHand(bots, startFamily(deal, 5));
    expect(playHand(remote, startFamily(deal, 5)).moves).toEqual(moves);
  }
});

test.each([
  ['normal', 'easy', soaked(150), 0.6],
  ['keen', 'normal', soaked(50), 0.58],
  ['sharp', 'normal', soaked(25), 0.74],
  ['hard', 'normal', soaked(8), 0.8],
])('%s beats %s on %i deals from both seats', (strong, weak, deals, share) => {
  const bots = [botOf(strong), botOf(weak)];
  const wins = dealsTo(deals).flatMap((deal) =>
    [0, 1].filter((first) => !playHand(bots, startFamily(deal, 2, undefined, first)).state.seat),
  );
  expect(wins.length).toBeGreaterThanOrEqual(share * 2 * deals);
});

test('Easy overlooks some plays, but never a King', () => {
  const turns = dealsTo(100).map((deal) => {
    const log = after(startFamily(deal, 2), 'd');
    const plays = plan('easy', log).filter((move) => move !== 'p');
    return after(log, plays).state;
  });
  const careless = turns.filter((state) => family.legalMoves(state).length > 1);
  expect(careless.length).toBeGreaterThan(10);
  expect(careless.length).toBeLessThan(90);
  expect(turns.filter(({ hands }) => hands[0].some(isKing))).toEqual([]);
});

describe('Hard', () => {
  test('finds an order of plays that goes out, where Normal does not', () => {
    // The four belongs in the space: the three then moves onto it, and frees a side for the nine.
    const log = position({ hands: ['9H 4D 8C', '2C'], piles: { n: '', w: '3S' } });
    expect(plan('hard', log)).toEqual(['4Dn', 'wn', '9Hw', '8Cw']);
    expect(plan('normal', log)).toEqual(['9Hn', '8Cn', 'p']);
  });

  test('holds a King back to win a hand, but not where it would cost 10 points', () => {
    const log = position({ hands: ['KD 5C 9H', '2C'] });
    expect(plan('hard', log)).toEqual(['p']);
    expect(plan('hard', log, { totals: [20, 20], target: 25 })).toEqual(['KD1', 'p']);
  });

  test('pauses as it thinks, so that it can be called off', () => {
    const view = seatView(after(startFamily(1, 2), 'd'));
    expect([...planTurn({ level: 'hard', view })].length).toBeGreaterThan(0);
  });
});
