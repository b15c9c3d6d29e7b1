import { expect, onTestFinished, test, vi } from 'vitest';
import { Log } from '../../../../src/core/log.ts';
import { blankRecord } from '../../../../src/core/record.ts';
import { seededRandom } from '../../../../src/core/shuffle.ts';
import { complete } from '../../../../src/core/task.ts';
import { findMisses } from '../../../../src/games/family/play/misses.ts';
import { FamilySession } from '../../../../src/games/family/play/session.ts';
import { TurnSession } from '../../../../src/games/family/play/turn-session.ts';
import {
  STANDARD_RULES,
  family,
  isHandOver,
  isKing,
  startFamily,
} from '../../../../src/games/family/rules/rules.ts';
import { familyJobs } from '../../../../src/games/family/search/jobs.ts';
import { MissPresenter } from '../../../../src/games/family/ui/miss.ts';
import { Words } from '../../../../src/i18n/words.ts';
import { after, playToEnd, position, randomPlayer } from '../../../support/family-games.js';
import { soaked } from '../../../support/soak.js';

const searcher = { run: async (job, input) => complete(familyJobs[job](input)) };
const missesOf = (hand) => findMisses({ hand, seats: [...hand.state.hands.keys()], searcher });

test.each([
  {},
  { kingsFirst: true },
  { drawAtEnd: true },
  { mustPlay: true, drawAtEnd: true },
  { scoring: 'chips' },
])('every statement is true, and plays on the table that its seat saw: %j', async (rules) => {
  const kinds = new Set();
  for (let deal = 1; deal <= soaked(10); deal++) {
    const dealt = startFamily(deal, 2 + (deal % 3), { ...STANDARD_RULES, ...rules });
    const hand = playToEnd(dealt, randomPlayer(seededRandom(deal), 0.25));
    for (const { state, moves, king } of await missesOf(hand)) {
      const { seat, turn } = state;
      kinds.add(king === undefined ? 'out' : 'king');
      expect(hand.steps.some((step) => step.state === state)).toBe(true);
      const left = hand.steps.find((step) => step.state.turn > turn).state.hands[seat];
      const shown = after(Log.start(family, state), [...moves]).state;
      expect(shown.turn).toBe(turn);
      if (king === undefined) expect([isHandOver(shown), left.length > 0]).toEqual([true, true]);
      else
        expect([isKing(king), left.includes(king), shown.hands[seat].includes(king)]).toEqual([
          true,
          true,
          false,
        ]);

      const session = new TurnSession(
        { deal, seats: state.hands.map(() => ({ name: '' })), state },
        { searcher },
      );
      expect(moves.map((move) => session.play(move)).filter(Boolean)).toEqual([]);
      const faces = session.scene.piles.flatMap(({ cards }) => cards.map(({ face }) => face));
      const hidden = [state.stock, ...state.hands.filter((_, other) => other !== seat)].flat();
      expect(faces.filter((face) => hidden.includes(face))).toEqual([]);
    }
  }
  expect([...kinds].sort()).toEqual(rules.mustPlay ? ['out'] : ['king', 'out']);
});

const ended = (hands) =>
  after(position({ hands, piles: { n: '9S', w: '5H' }, stock: '' }), 'p 4Sw');

test.each([
  ['KH 8D', [['8Dn', 'KH1']]],
  ['KH 2D', [['KH1']]],
  ['8D 2D', []],
])('keeping %s is answered with %j', async (cards, ways) =>
  expect((await missesOf(ended([cards, '4S']))).map(({ moves }) => moves)).toEqual(ways),
);

test('a kept King goes unmentioned after a hint', async () =>
  expect(
    await findMisses({ hand: ended(['KH 2D', '4S']), seats: [0], hinted: true, searcher }),
  ).toEqual([]));

test('the plays are shown one by one, and stop when the player wants to try', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [miss] = await missesOf(ended(['KH 8D', '4S']));
  const session = new TurnSession(
    { deal: 1, seats: [{ name: 'Ann' }, { name: 'Bob' }], ...miss },
    {},
  );
  const services = {
    ...{ words: new Words(), screen: { redraw() {} }, announcer: { announce() {} } },
    results: { additions: async () => [] },
    preferences: { values: {}, pace: () => 0 },
  };
  const presenter = new MissPresenter(session, services, miss);
  void presenter.showPlays();
  expect([presenter.remark.text, presenter.marks.hint]).toEqual([
    'Ann could have gone out in turn 1.',
    '8Dn',
  ]);
  await vi.runAllTimersAsync();
  expect(session.handOver).toBe(true);
  void presenter.showPlays();
  presenter.letPlayerTry();
  await vi.runAllTimersAsync();
  expect(session.log.moves).toEqual([]);
});

test('nothing is looked for in the seat of a bot, or of someone with help', () => {
  const seats = [{ name: 'Mia', helped: true }, { name: 'Dad' }, { name: '', bot: 'hard' }];
  const record = { ...blankRecord(1), table: { seats, target: 0 }, hands: [] };
  expect(new FamilySession(record, {}).unhelped).toEqual([1]);
});
