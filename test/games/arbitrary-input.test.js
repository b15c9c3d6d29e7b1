import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startFamily } from '../../src/games/family/rules/rules.ts';
import { readRecord as readWith } from '../../src/core/record.ts';
import { splitMoves } from '../../src/core/rules.ts';
import { startSolitaire } from '../../src/games/solitaire/rules/rules.ts';
import { FamilySession } from '../../src/games/family/play/session.ts';
import { SolitaireSession } from '../../src/games/solitaire/play/session.ts';
import { readSettings } from '../../src/storage/settings.ts';
import { savesOfVersion } from '../support/saves.js';
import { GAMES } from '../support/games.js';
import { soaked } from '../support/soak.js';

const readRecord = (value) => readWith(value, GAMES);
const saves = savesOfVersion(1);
const records = Object.values(saves).filter(({ game }) => game);

const check = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 6, numRuns: soaked(numRuns) });

function expectWholeDeck(state) {
  const piles = state.piles
    ? [...Object.values(state.piles), ...state.hands, state.stock]
    : Object.values(state);
  const cards = piles.flat();
  expect([cards.length, new Set(cards).size]).toEqual([52, 52]);
}

const nearMove = fc.string({ unit: fc.constantFrom(...'nwcestdfp12345AKQT7CDHS'), maxLength: 4 });
const word = fc.oneof(
  { arbitrary: nearMove, weight: 6 },
  fc.string({ unit: 'binary', maxLength: 5 }),
  fc.constantFrom('__proto__', 'constructor', 'length', 'd\n', 'tn\n', ' d', 'ｄ', '7Hn\0'),
);

test.for([
  ['solitaire', (deal) => startSolitaire(deal)],
  ['family', (deal) => startFamily(deal, 2 + (deal % 3))],
])('any text in %s is refused with a reason, or is a legal move', ([, start]) => {
  const seen = { played: 0, refused: 0 };
  const turns = fc.array(fc.tuple(fc.nat(), fc.array(word)), { maxLength: 120, size: 'max' });
  check(100, fc.integer({ min: 1, max: 999_999 }), turns, (deal, steps) => {
    let log = start(deal);
    for (const [choice, words] of steps) {
      const legal = log.rules.legalMoves(log.state);
      for (const text of words) {
        const next = log.play(text);
        if (typeof next.refused === 'string' && !legal.includes(text)) seen.refused++;
        else {
          seen.played++;
          expect(legal).toContain(next.step.move);
          expectWholeDeck(next.state);
        }
      }
      if (legal.length) log = log.play(legal[choice % legal.length]);
    }
  });
  expect(Math.min(seen.played, seen.refused)).toBeGreaterThan(50);
});

const anyValue = fc.anything({
  withBigInt: true,
  withBoxedValues: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withSparseArray: true,
  withTypedArray: true,
  maxDepth: 2,
});

const pathsIn = (value) =>
  typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((at) => [key, ...at])])
    : [];

/** Mostly small changes that keep a value's type, since those get past the check of its shape. */
function bend(value, place, text) {
  if (typeof value === 'number') return place % 2 ? value + 1 : place % 1000;
  if (typeof value === 'boolean') return !value;
  if (Array.isArray(value)) return place % 2 ? [...value, ...value] : value.slice(1);
  if (typeof value !== 'string') return undefined;
  const at = place % (value.length + 1);
  return value.slice(0, at) + (place % 3 ? text + value.slice(at + 1) : '');
}

const damaged = (sound) =>
  fc
    .array(
      fc.record({
        path: fc.constantFrom(...pathsIn(sound)),
        place: fc.nat(),
        text: word,
        replacement: fc.option(fc.tuple(anyValue), { freq: 2 }),
      }),
      { minLength: 1, maxLength: 2 },
    )
    .map((changes) => {
      const copy = structuredClone(sound);
      // The deepest first, so that each path is still there.
      changes.sort((one, other) => other.path.length - one.path.length);
      for (const { path, place, text, replacement } of changes) {
        const owner = path.slice(0, -1).reduce((value, key) => value[key], copy);
        const key = path.at(-1);
        owner[key] = replacement ? replacement[0] : bend(owner[key], place, text);
      }
      return copy;
    });

const open = (record) =>
  new (record.game === 'family' ? FamilySession : SolitaireSession)(record, {});

test('any record gives a typed fault, or a game that can be shown, saved and opened again', () => {
  const seen = { damaged: 0, newer: 0, repaired: 0, sound: 0 };
  check(2000, fc.oneof(anyValue, ...records.map(damaged)), (value) => {
    const record = readRecord(value);
    if (record.fault) {
      if (record.fault !== 'newer') expect(record.field).toMatch(/^[\w.]+$/);
      return void seen[record.fault]++;
    }
    const session = open(record);
    seen[session.repaired ? 'repaired' : 'sound']++;
    expectWholeDeck(session.log.state);
    expect(session.scene.piles.flatMap(({ cards }) => cards)).toHaveLength(52);
    expect(['playing', 'won', 'lost']).toContain(session.status);
    if (!session.repaired) expect(session.log.moves).toHaveLength(splitMoves(record.moves).length);

    const again = open(readRecord(session.record));
    expect(again.repaired).toBe(false);
    expect(again.record).toEqual(session.record);
  });
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(20);
});

test('any settings give a full and sound set', () => {
  const defaults = readSettings({}, GAMES);
  check(1000, fc.oneof(anyValue, damaged(saves.settings)), (value) => {
    const settings = readSettings(value, GAMES);
    for (const name in defaults) expect(typeof settings[name]).toBe(typeof defaults[name]);
    expect(readSettings(settings, GAMES, expect.unreachable)).toEqual(settings);
  });
});
