import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { solitaire } from '../../../../src/entries/package/solitaire.ts';
import { isWon } from '../../../../src/games/solitaire/rules/rules.ts';
import { Coach } from '../../../../src/games/solitaire/play/coach.ts';
import { FINISHING, NEARLY_WON, SLIPPED } from '../../../support/solitaire-games.js';
import {
  PACE_MS,
  localSearcher,
  positionOf,
  startSession,
} from '../../../support/solitaire-session.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const settle = () => vi.runAllTimersAsync();

function coached(game, searcher = localSearcher()) {
  const session = startSession(game, searcher);
  const onOutlook = vi.fn();
  return { session, searcher, onOutlook, coach: new Coach(session, onOutlook) };
}

/** A solver whose verdict depends only on how many cards have been turned. */
const scripted = (verdictAfter) => ({
  run: async (job, state) => ({ verdict: verdictAfter(47 - state.d.length), moves: ['cn'] }),
});
const turns = (count) => ({ deal: 1, moves: Array(count).fill('d') });

describe('a hint', () => {
  test('marks a later win as aided', async () => {
    const { session, coach } = coached(NEARLY_WON);
    for (const move of (await coach.hint(false)).line) session.play(move);
    expect(session.record.result).toMatchObject({ status: 'won', aided: true });
  });

  test.each([false, true])('follows a suggested turn, with fair hints %s', async (fair) => {
    const { session, coach } = coached({ deal: 4 });
    coach.suggest({ verdict: 'unknown', line: ['es', 'd'] });
    for (const move of ['es', 'd']) {
      const { line, ...hint } = await coach.hint(fair);
      expect(line[0]).toBe(move);
      expect(hint).toEqual({ verdict: 'unknown', fair: true });
      session.play(move);
    }
    expect((await coach.hint(fair)).fair).toBe(fair);
  });

  test('is dropped, and its search cancelled, when the player moves first', async () => {
    const { session, coach, searcher } = coached({ deal: 4 });
    const release = searcher.hold();
    const hint = coach.hint(false);
    await settle();
    session.play('d');
    release();
    expect(await hint).toBeUndefined();
    expect(searcher.asked[0].signal.aborted).toBe(true);
    expect(session.record.hints).toBe(0);
  });
});

describe('the outlook', () => {
  test('costs no search until it is turned on', async () => {
    const { session, coach, searcher, onOutlook } = coached({ deal: 4 });
    session.play('n1');
    await settle();
    expect(searcher.asked).toEqual([]);
    coach.trackOutlook(true);
    await settle();
    expect(coach.outlook).toBe('won');
    expect(coach.chance).toBe(solitaire(4).play('n1').chance());
    expect(onOutlook).toHaveBeenCalledTimes(2);
  });

  test('is help once it has been shown', async () => {
    const { session, coach } = coached(NEARLY_WON);
    coach.trackOutlook(true);
    await settle();
    for (const move of FINISHING.moves.slice(NEARLY_WON.moves.length)) session.play(move);
    await settle();
    expect(session.record).toMatchObject({
      hints: 0,
      otherHelp: ['outlook'],
      result: { aided: true },
    });
  });

  test('never holds a move up, and skips the positions of a quick player', async () => {
    const { session, coach, searcher } = coached({ deal: 4 });
    searcher.hold();
    coach.trackOutlook(true);
    await settle();
    for (const move of ['n1', 'd', 'tn']) session.play(move);
    expect(session.log.moves).toEqual(['n1', 'd', 'tn']);
    expect(searcher.asked.map(({ signal }) => signal.aborted)).toEqual([true]);
  });

  test('does no work while the page is hidden, and catches up afterwards', async () => {
    const { session, coach, searcher } = coached({ deal: 4 });
    const release = searcher.hold();
    coach.trackOutlook(true);
    await settle();
    session.setPresence('hidden');
    release();
    session.play('n1');
    await settle();
    expect(searcher.asked.map(({ signal }) => signal.aborted)).toEqual([true]);
    expect(coach.outlook).toBeUndefined();
    session.setPresence('visible');
    await settle();
    expect(coach.outlook).toBe('won');
  });

  test('is not known when the budget runs out', async () => {
    const { coach } = coached({ deal: 4 }, localSearcher(10));
    coach.trackOutlook(true);
    await settle();
    expect(coach.outlook).toBe('unknown');
  });

  test('stays no after a proven loss, whatever later searches fail to decide', async () => {
    const { session, coach } = coached(
      turns(0),
      scripted((turned) => (turned ? 'unknown' : 'lost')),
    );
    await coach.hint(false);
    session.play('d');
    expect((await coach.hint(false)).verdict).toBe('lost');
    expect(coach.outlook).toBe('lost');
  });

  test('is yes while the game finishes itself', () => {
    expect(coached(FINISHING).coach.outlook).toBe('won');
  });
});

describe('going back to the last winning chance', () => {
  test('finds the move that lost the game and a line that wins, and redo returns', async () => {
    const { session, coach } = coached(SLIPPED);
    await settle();
    const { played, proven, winning, left } = await coach.rewind();
    expect({ played, proven, left }).toEqual({
      played: 'ts',
      proven: true,
      left: SLIPPED.moves.length,
    });
    expect(session.log.moves).toEqual(NEARLY_WON.moves);
    expect(isWon(positionOf(NEARLY_WON.deal, [...NEARLY_WON.moves, ...winning]))).toBe(true);
    session.redo();
    expect(session.log.moves).toEqual(SLIPPED.moves);
  });

  test.each(['lost', 'unknown'])('stops at every possible place before a %s', async (verdict) => {
    for (let lastWon = 0; lastWon < 40; lastWon++) {
      const solver = scripted((turned) => (turned <= lastWon ? 'won' : verdict));
      const { session, coach } = coached(turns(40), solver);
      expect((await coach.rewind()).proven).toBe(verdict === 'lost');
      expect(session.log.moves).toHaveLength(lastWon);
    }
  });

  test('blames no move when the proof comes only later', async () => {
    const solver = scripted((turned) => (turned <= 10 ? 'won' : turned < 20 ? 'unknown' : 'lost'));
    expect((await coached(turns(40), solver).coach.rewind()).proven).toBe(false);
  });

  test('finds a recent chance although the middle of the game is undecided', async () => {
    const solver = scripted((turned) => (turned > 37 ? 'lost' : turned > 30 ? 'won' : 'unknown'));
    const { session, coach } = coached(turns(40), solver);
    await coach.rewind();
    expect(session.log.moves).toHaveLength(37);
  });

  test.each([
    ['won', 'stillWinnable'],
    ['unknown', 'neverWinnable'],
  ])('moves nothing if every position is %s', async (verdict, answer) => {
    const { session, coach } = coached(
      turns(9),
      scripted(() => verdict),
    );
    expect(await coach.rewind()).toBe(answer);
    expect(session.log.moves).toHaveLength(9);
  });

  test('gives up when the player moves meanwhile', async () => {
    const { session, coach } = coached(SLIPPED);
    const turning = coach.rewind();
    session.play(session.scene.moves[0]);
    expect(await turning).toBeUndefined();
    expect(session.log.moves).toHaveLength(SLIPPED.moves.length + 1);
  });
});

describe('watching', () => {
  test('plays the game out, and the win is not the player’s', async () => {
    const { session, coach } = coached({ deal: 4 });
    expect(await coach.watch()).toBe('won');
    await settle();
    expect(session.status).toBe('won');
    expect(session.record.result.status).toBe('watched');
    session.undo();
    session.play(session.log.undoneMoves[0]);
    expect(session.record.result.status).toBe('watched');
  });

  test('waits behind a dialog', async () => {
    const { session, coach } = coached({ deal: 4 });
    await coach.watch();
    session.setPresence('covered');
    await settle();
    expect(session.log.moves).toEqual([]);
    session.setPresence('visible');
    await settle();
    expect(session.status).toBe('won');
  });

  test('pauses, steps, and rests while the page is hidden', async () => {
    const { session, coach } = coached({ deal: 4 });
    await coach.watch();
    await vi.advanceTimersByTimeAsync(2 * PACE_MS);
    coach.setWatching('paused');
    await settle();
    expect(session.log.moves).toHaveLength(2);
    await coach.step();
    await settle();
    expect(session.log.moves).toHaveLength(3);
    coach.setWatching('running');
    session.setPresence('hidden');
    await settle();
    expect(session.log.moves).toHaveLength(3);
  });

  test('ends when the player takes over, whose win then counts as aided', async () => {
    const { session, coach } = coached({ deal: 4 });
    await coach.watch();
    await vi.advanceTimersByTimeAsync(2 * PACE_MS);
    session.undo();
    await settle();
    expect(coach.watching).toBeUndefined();
    expect(session.log.moves).toHaveLength(1);
    for (const move of (await coach.hint(false)).line) session.play(move);
    expect(session.record.result).toMatchObject({ status: 'won', aided: true });
  });

  test('does not start without a known win', async () => {
    const { session, coach } = coached({ deal: 4 }, localSearcher(10));
    expect(await coach.watch()).toBe('unknown');
    await settle();
    expect(session.log.moves).toEqual([]);
  });
});
