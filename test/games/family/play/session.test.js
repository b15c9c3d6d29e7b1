import { describe, expect, test, vi } from 'vitest';
import { familyFormat } from '../../../../src/games/family/rules/record.ts';
import { dealerOf } from '../../../../src/games/family/rules/scoring.ts';
import { blankRecord, readRecord } from '../../../../src/core/record.ts';
import { jobs } from '../../../../src/games/jobs.ts';
import { complete } from '../../../../src/core/task.ts';
import { FamilySession } from '../../../../src/games/family/play/session.ts';

const services = {
  searcher: {
    run: async (job, input, signal) => (signal.aborted ? undefined : complete(jobs[job](input))),
  },
  pace: () => 0,
  failed: expect.unreachable,
};
const person = (name) => ({ name });
const bot = (level) => ({ name: '', bot: level });

function open(record) {
  const session = new FamilySession(record, services);
  session.setPresence('visible');
  return session;
}

/** A session whose first hand `first` begins. */
function sit(seats, { first = 0, ...rules } = {}) {
  let deal = 1;
  while ((dealerOf(deal, seats.length, 0) + 1) % seats.length !== first) deal++;
  const table = { seats, target: 25, kingsFirst: false, drawAtEnd: false, ...rules };
  return open({ ...blankRecord(deal), game: 'family', table, hands: [] });
}

const botsDone = (session) =>
  vi.waitUntil(() => session.personToMove || session.handOver, { interval: 1, timeout: 20_000 });

/** Under fake timers: lets everything happen that is going to, and goes back to real ones. */
async function whenSettled() {
  await vi.runAllTimersAsync();
  vi.useRealTimers();
}

async function playHand(session) {
  for (await botsDone(session); !session.handOver; await botsDone(session)) {
    expect(session.play(session.log.rules.legalMoves(session.log.state)[0])).toBeUndefined();
  }
}

const pass = (session) => ['d', 'p'].forEach((move) => expect(session.play(move)).toBeUndefined());
const handShown = (session) => session.scene.piles.filter(({ place }) => place === 'hand').length;

describe('against a bot', () => {
  test('a person cannot move for the bot', () => {
    const session = sit([person('Ann'), bot('normal')], { first: 1 });
    expect(session.play('d')).toEqual({ refused: 'notYourTurn' });
    session.setPresence('away');
  });

  test('undo skips the bot’s turn, and redo brings it back', async () => {
    const session = sit([person('Ann'), bot('normal')]);
    pass(session);
    await botsDone(session);
    const { moves } = session.log;
    expect(moves.length).toBeGreaterThan(3);
    session.undo();
    expect(session.log.moves).toEqual(['d']);
    session.redo();
    expect(session.log.moves).toEqual(moves);
  });

  test('undo reaches the deal even when a bot began, and the bot then waits', async () => {
    const session = sit([person('Ann'), bot('normal')], { first: 1 });
    await botsDone(session);
    vi.useFakeTimers();
    expect(session.undo()).toBe(true);
    await whenSettled();
    expect(session.log.moves).toEqual([]);
  });

  test.each(['easy', 'hard'])(
    'a %s bot resumed at any move of its turn plays on as it would have',
    async (level) => {
      const whole = sit([person('Ann'), bot(level)], { first: 1 });
      await botsDone(whole);
      const { moves } = whole.log;
      for (let count = 1; count < moves.length; count++) {
        const resumed = open({ ...whole.record, moves: moves.slice(0, count).join(' ') });
        await botsDone(resumed);
        expect(resumed.log.moves).toEqual(moves);
      }
    },
  );

  test('bots rest while the page is hidden', async () => {
    vi.useFakeTimers();
    const session = sit([person('Ann'), bot('normal')], { first: 1 });
    session.setPresence('hidden');
    await whenSettled();
    expect(session.log.moves).toEqual([]);
    session.setPresence('visible');
    await botsDone(session);
    expect(session.log.moves[0]).toBe('d');
  });
});

describe('between people', () => {
  test('a hand shows only from its owner’s claim to the end of that turn', () => {
    const session = sit([person('Ann'), person('Bob')]);
    expect(handShown(session)).toBe(0);
    session.claimTurn();
    expect(handShown(session)).toBe(7);
    session.play('d');
    session.undo();
    expect(handShown(session)).toBe(7);
    pass(session);
    expect(handShown(session)).toBe(0);
    session.undo();
    expect(handShown(session)).toBe(0);
    session.claimTurn();
    expect(handShown(open(session.record))).toBe(0);
  });

  test('nobody can move for another seat', () => {
    const session = sit([person('Ann'), person('Bob')]);
    expect(session.play('d', 1)).toEqual({ refused: 'notYourTurn' });
    expect(session.play('d', 0)).toBeUndefined();
  });

  test('ending the turn draws first under that house rule', () => {
    const session = sit([person('Ann'), person('Bob')], { drawAtEnd: true });
    expect(session.endTurn(0)).toBeUndefined();
    expect(session.log.moves).toEqual(['d', 'p']);
  });
});

describe('a match', () => {
  async function playMatch(session) {
    const beginners = [];
    let deal = 100;
    do {
      beginners.push(session.log.seek(0).state.seat);
      await playHand(session);
    } while (session.dealNext(deal++));
    return beginners;
  }

  test('passes the deal to the left, and ends with the hand that reaches the target', async () => {
    const session = sit([person('Ann'), person('Bob'), person('Cy')], { target: 12 });
    const beginners = await playMatch(session);
    expect(beginners.length).toBeGreaterThan(3);
    expect(beginners).toEqual(beginners.map((_, hand) => hand % 3));
    expect(Math.max(...session.match.totals)).toBeGreaterThanOrEqual(12);
    expect(session.match.totals[session.match.winners[0]]).toBe(Math.min(...session.match.totals));

    const reopened = open(readRecord(JSON.parse(JSON.stringify(session.record)), [familyFormat]));
    expect([reopened.match.totals, reopened.match.winners, reopened.repaired]).toEqual([
      session.match.totals,
      session.match.winners,
      false,
    ]);
    reopened.undo();
    expect(Math.max(...reopened.match.totals)).toBeLessThan(12);
  });

  test('has a result only when it is over; a Quick game is over after one hand', async () => {
    const long = sit([person('Ann'), bot('easy')], { target: 100 });
    await playHand(long);
    expect(long.record.result).toBeUndefined();
    const quick = sit([person('Ann'), bot('easy')], { target: 0 });
    await playHand(quick);
    expect(quick.record.result.status).toBe(quick.match.winners[0] === 0 ? 'won' : 'lost');
    expect(quick.dealNext(5)).toBe(false);
  });

  test('with a damaged earlier hand resumes in that hand', async () => {
    const session = sit([person('Ann'), person('Bob')]);
    await playHand(session);
    session.dealNext(100);
    const { record } = session;
    const [{ deal }] = record.hands;
    const reopened = open({ ...record, hands: [{ deal, moves: 'd p zz' }] });
    expect([reopened.repaired, reopened.details.deal, reopened.log.moves]).toEqual([
      true,
      deal,
      ['d', 'p'],
    ]);
  });
});
