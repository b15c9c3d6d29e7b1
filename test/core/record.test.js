import { expect, test } from 'vitest';
import { isUntouched } from '../../src/core/stage.ts';
import { blankRecord, readRecord as readWith } from '../../src/core/record.ts';
import { GAMES } from '../support/games.js';
import { savesOfVersion } from '../support/saves.js';

const readRecord = (value) => readWith(value, GAMES);
const saves = savesOfVersion(1);
const solitaire = saves['game/solitaire/4-p81hd52wze'];
const family = saves['game/family/21-w7m0a9d4li'];
const seated = (...seats) => ({ ...family, table: { ...family.table, seats } });

test.for([
  ['record', undefined],
  ['record', null],
  ['record', [solitaire]],
  ['record', JSON.stringify(solitaire).slice(0, 80)],
  ['version', { ...solitaire, version: 0 }],
  ['version', { ...solitaire, version: '2' }],
  ['id', { ...solitaire, id: '4-a/b' }],
  ['deal', { ...solitaire, deal: 1_000_000 }],
  ['moves', { ...solitaire, moves: ['d'] }],
  ['moves', { ...solitaire, moves: 'd '.repeat(1_500_001) }],
  ['undone', { ...solitaire, undone: undefined }],
  ['elapsed', { ...solitaire, elapsed: -1 }],
  ['hints', { ...solitaire, hints: 0.5 }],
  ['started', { ...solitaire, started: 8.64e15 + 1 }],
  ['game', { ...solitaire, game: 'chess' }],
  ['daily', { ...solitaire, daily: 'today' }],
  ['result', { ...solitaire, result: null }],
  ['result.status', { ...solitaire, result: { ...solitaire.result, status: 'drawn' } }],
  ['table.seats', seated({ name: 'Ann' })],
  ['table.seats.1.bot', seated({ name: '' }, { name: '', bot: 'expert' })],
  ['table.seats.0.name', seated({ name: 'x'.repeat(41) }, { name: '' })],
  ['hands.0', { ...family, hands: Array(1) }],
  ['hands', { ...family, hands: Array(5995).fill(family.hands[0]) }],
])('a fault in %s is named (case %#)', ([field, value]) => {
  expect(readRecord(value)).toEqual({ fault: 'damaged', field });
});

test('a later version is told from damage, whatever else it holds', () => {
  expect(readRecord({ version: 99 })).toEqual({ fault: 'newer' });
});

test('the record read is a copy, without fields that the format does not have', () => {
  const read = readRecord({ ...family, extra: 1, table: { ...family.table, extra: 1 } });
  expect(read).toStrictEqual({ ...family, version: 2 });
  expect(read.table.seats).not.toBe(family.table.seats);
});

test('version 1 is read as over only where its moves had come to its result', () => {
  const over = (key) => readRecord(saves[`game/${key}`]).over;
  const keys = ['solitaire/4-k3v9q0x7ma', 'family/7-f5j8s1u3ge', 'solitaire/4-p81hd52wze'];
  expect(keys.map(over)).toEqual([true, true, undefined]);
});

test('a daily game of version 1 keeps its place in a streak', () => {
  const daily = (started) => ({ ...solitaire, daily: '2026-03-01', started: Date.parse(started) });
  expect(readRecord(daily('2026-03-02T11:59Z')).late).toBeUndefined();
  expect(readRecord(daily('2026-03-02T12:00Z')).late).toBe(true);
});

test('a game is untouched until it has a move, undone or not, or an earlier hand', () => {
  const blank = { ...blankRecord(7), game: 'solitaire' };
  expect(readRecord(blank)).toStrictEqual(blank);
  expect(isUntouched(blank)).toBe(true);
  expect(isUntouched({ ...blank, undone: 'd' })).toBe(false);
  expect(isUntouched({ ...family, moves: '' })).toBe(false);
});
