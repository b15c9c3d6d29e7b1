import { expect, test } from 'vitest';
import { Log } from '../../src/core/log.ts';

/** The log knows no game, so any will do: here a move adds to a total, and `+` is short for 1. */
const adding = {
  legalMoves: () => ['1', '2', '3'],
  play(total, text) {
    const move = text === '+' ? '1' : text;
    return /^[123]$/.test(move) ? { move, state: total + Number(move) } : { refused: 'tooMuch' };
  },
};

const start = Log.start(adding, 0);
const played = start.replay(['1', '2', '3']).log;

test('a new log has nothing to undo or redo', () => {
  expect(start).toMatchObject({ state: 0, moves: [], canUndo: false, canRedo: false });
  expect(start.undo()).toBe(start);
  expect(start.redo()).toBe(start);
});

test('a move makes a new log and leaves the old one alone', () => {
  expect(played.play('2')).toMatchObject({ state: 8, moves: ['1', '2', '3', '2'], canUndo: true });
  expect(played).toMatchObject({ state: 6, moves: ['1', '2', '3'] });
});

test('shorthand is kept spelled out', () => {
  expect(start.play('+').moves).toEqual(['1']);
});

test('an illegal move gives the reason', () => {
  expect(played.play('9')).toEqual({ refused: 'tooMuch' });
});

test('undo and redo move one step', () => {
  const back = played.undo().undo();
  expect(back).toMatchObject({ state: 1, moves: ['1'], undoneMoves: ['2', '3'], canRedo: true });
  expect(back.redo()).toMatchObject({ state: 3, moves: ['1', '2'], undoneMoves: ['3'] });
});

test('a move after undo drops what was undone', () => {
  expect(played.undo().play('1')).toMatchObject({ moves: ['1', '2', '1'], canRedo: false });
});

test('seeking stops at either end', () => {
  expect(played.seek(-5)).toMatchObject({ state: 0, undoneMoves: ['1', '2', '3'] });
  expect(played.seek(0).seek(99)).toMatchObject({ state: 6, undoneMoves: [] });
});

test('the steps run from the deal to the cursor', () => {
  expect(played.undo().steps.map(({ state }) => state)).toEqual([0, 1, 3]);
});

test('a replay stops at the first bad move and names it', () => {
  const { log, fault } = start.replay(['1', '2', '9', '3']);
  expect(log.moves).toEqual(['1', '2']);
  expect(fault).toEqual({ refused: 'tooMuch', move: '9', index: 2 });
});

test('undo has no limit', () => {
  const { log } = start.replay(Array(100_000).fill('1'));
  expect(log.seek(0).state).toBe(0);
  expect(log.seek(0).undoneMoves).toHaveLength(100_000);
  expect(log.seek(0).seek(Infinity).state).toBe(100_000);
});
