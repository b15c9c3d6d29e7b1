import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solitaire, startSolitaire } from '../../../../../src/games/solitaire/rules/rules.ts';
import {
  MOST_LINK_MOVES,
  readPosition,
  writePosition,
} from '../../../../../src/games/solitaire/rules/position-code.ts';
import { linkTo } from '../../../../../src/games/solitaire/features/share/dialog.ts';
import { soaked } from '../../../../support/soak.js';

const RELEASED = JSON.parse(
  readFileSync(new URL('../../../../fixtures/link-v1.json', import.meta.url)),
);
const CODE = new URLSearchParams(RELEASED.query).get('position');
const POSITION = { deal: RELEASED.deal, moves: RELEASED.moves.split(' ') };
const SEEDED = { seed: 6, numRuns: soaked(150) };

const logOf = ({ deal, moves }) => startSolitaire(deal).replay(moves).log;

function expectPlayableOrFault(text) {
  const read = readPosition(text);
  if (read.fault) expect(['cutOff', 'altered', 'newer', 'tooLong']).toContain(read.fault);
  const position = read.fault ? read.recovered : read;
  if (position) expect(logOf(position).moves).toEqual(position.moves);
  return read;
}

test('a link of the first release opens for good', () => {
  expect(readPosition(CODE)).toEqual(POSITION);
});

test('a link names the deal as well, and keeps only the app’s path', () => {
  const code = writePosition(4, logOf(POSITION));
  const address = 'http://localhost/cards/';
  expect(linkTo(`${address}?from=mail#top`, 4, code)).toBe(address + RELEASED.query);
  expect(linkTo(address, 4)).toBe(`${address}?deal=4`);
});

test('any game comes back as it was played', () => {
  const games = fc.tuple(
    fc.integer({ min: 1, max: 999_999 }),
    fc.array(fc.nat(), { maxLength: 200, size: 'max' }),
  );
  const roundTrip = ([deal, choices]) => {
    let log = startSolitaire(deal);
    for (const choice of choices) {
      const moves = solitaire.legalMoves(log.state);
      if (moves.length) log = log.play(moves[choice % moves.length]);
    }
    expect(readPosition(writePosition(deal, log))).toEqual({ deal, moves: log.moves });
  };
  fc.assert(fc.property(games, roundTrip), { ...SEEDED, numRuns: soaked(50) });
});

test('a game too long for a link is sent without its detours', () => {
  const toAndFro = Array(MOST_LINK_MOVES).fill(['wn', 'nw']).flat();
  const log = logOf({ deal: 4, moves: ['n1', ...toAndFro, 'd'] });
  expect(log.step.count).toBe(2 * MOST_LINK_MOVES + 2);
  expect(readPosition(writePosition(4, log))).toEqual({ deal: 4, moves: ['n1', 'd'] });
});

test.each([
  ['in capitals', CODE.toUpperCase()],
  ['wrapped', `${CODE.slice(0, 30)}\r\n ${CODE.slice(30)}`],
  ['with the sentence’s end', `${CODE}).`],
])('a link %s reads the same', (_, text) => {
  expect(readPosition(text)).toEqual(POSITION);
});

describe('a bad link', () => {
  test('cut off anywhere says so, and recovers only moves that were played', () => {
    for (let length = 0; length < CODE.length; length++) {
      const { fault, recovered } = readPosition(CODE.slice(0, length));
      expect(fault).toBe('cutOff');
      if (length < '1-4-'.length) expect(recovered).toBeUndefined();
      else
        expect(recovered).toEqual({
          deal: 4,
          moves: POSITION.moves.slice(0, recovered.moves.length),
        });
    }
    expect(readPosition(CODE.slice(0, -3)).recovered).toEqual(POSITION);
    expect(readPosition(CODE.slice(0, 35)).recovered.moves.length).toBeGreaterThan(40);
  });

  test('with any one character changed is never taken for a position', () => {
    for (const [place, letter] of [...CODE].entries()) {
      for (const other of '07cv-z'.replace(letter, '')) {
        const read = readPosition(CODE.slice(0, place) + other + CODE.slice(place + 1));
        expect(read.fault, `${other} at ${place}`).toBe(
          place || other !== '7' ? 'altered' : 'newer',
        );
        expect(read.recovered?.moves ?? []).toEqual([]);
      }
    }
  });

  test('past the limit is refused unread', () => {
    expect(readPosition(CODE + '0'.repeat(1e6))).toEqual({ fault: 'tooLong' });
  });

  test('of any text is a fault or a playable game', () => {
    const digits = fc.string({ unit: fc.constantFrom(...'0123456789afv-'), maxLength: 80 });
    const shaped = fc.tuple(fc.nat(1_100_000), fc.nat(2500), digits);
    const spliced = fc.tuple(fc.nat(CODE.length), fc.nat(8), fc.string({ maxLength: 4 }));
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      shaped.map((parts) => `1-${parts.join('-')}`),
      spliced.map(([at, gone, text]) => CODE.slice(0, at) + text + CODE.slice(at + gone)),
    );
    const reads = (text) => void expectPlayableOrFault(text);
    fc.assert(fc.property(texts, reads), { ...SEEDED, numRuns: soaked(1000) });
  });
});
