import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { FINISHING, FINISH_LENGTH, NEARLY_WON, SLIPPED } from '../../../support/solitaire-games.js';
import {
  PACE_MS,
  localSearcher,
  sessionOf,
  startSession,
} from '../../../support/solitaire-session.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const settle = () => vi.runAllTimersAsync();
const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

describe('the finish', () => {
  test('plays one ordinary move at a time, up to a win', async () => {
    const session = startSession(FINISHING);
    await pass(3 * PACE_MS);
    expect(session.log.moves).toHaveLength(FINISHING.moves.length + 3);
    expect(session.status).toBe('playing');
    await settle();
    expect(session.status).toBe('won');
    const moveCount = FINISHING.moves.length + FINISH_LENGTH;
    expect(session.record.result).toMatchObject({ status: 'won', moveCount, aided: false });
  });

  test('waits after an undo, until the player moves', async () => {
    const session = startSession(FINISHING);
    await settle();
    for (let count = 0; count < 10; count++) session.undo();
    await settle();
    expect(session.log.moves).toHaveLength(FINISHING.moves.length + FINISH_LENGTH - 10);
    session.play(session.log.undoneMoves[0]);
    await settle();
    expect(session.status).toBe('won');
  });

  test('stops when the game leaves the page, and goes on when it is back', async () => {
    const session = startSession(FINISHING);
    session.setPresence('away');
    await settle();
    expect(session.log.moves).toEqual(FINISHING.moves);
    session.setPresence('visible');
    await settle();
    expect(session.status).toBe('won');
  });
});

describe('a loss', () => {
  test('still accepts moves, and ends with the undo of the move that caused it', async () => {
    const session = startSession(SLIPPED);
    await settle();
    expect(session.status).toBe('lost');
    expect(session.play(session.scene.moves[0])).toBeUndefined();
    expect(session.status).toBe('lost');
    session.seek(NEARLY_WON.moves.length);
    await settle();
    expect(session.status).toBe('playing');
    session.play('cn');
    await settle();
    expect(session.status).toBe('playing');
  });

  test('is not declared of a position that has been left', async () => {
    const searcher = localSearcher();
    const release = searcher.hold();
    const session = startSession(SLIPPED, searcher);
    session.undo();
    session.play('cn');
    release();
    await settle();
    expect(session.status).toBe('playing');
    expect(session.record.result).toBeUndefined();
  });

  test('is not declared when the search gives no answer', async () => {
    const session = startSession(SLIPPED, { run: async () => undefined });
    await settle();
    expect(session.status).toBe('playing');
  });

  test('gives way to a later win as the result', async () => {
    const session = startSession(SLIPPED);
    await settle();
    expect(session.record.result.status).toBe('lost');
    session.undo();
    for (const move of FINISHING.moves.slice(NEARLY_WON.moves.length)) session.play(move);
    await settle();
    expect(session.record.result.status).toBe('won');
  });
});

test('winning again after an undo leaves the first result', async () => {
  const session = startSession(FINISHING);
  await settle();
  const { result } = session.record;
  await pass(5000);
  session.undo();
  session.play(session.log.undoneMoves[0]);
  expect(session.status).toBe('won');
  expect(session.record.result).toEqual(result);
});

test('a record brings back the position and what was undone', () => {
  const session = startSession({ deal: 1, moves: ['sw', 'd', 'ts'] });
  session.undo();
  const resumed = sessionOf(session.record);
  expect(resumed.log.state).toEqual(session.log.state);
  expect(resumed.log.undoneMoves).toEqual(['ts']);
});

test('the clock runs from the first move, and only while the game is in view', async () => {
  const session = startSession({ deal: 1 });
  await pass(1000);
  session.play('d');
  await pass(2000);
  session.setPresence('hidden');
  await pass(4000);
  expect(session.clock.elapsed).toBe(2000);
});
