import { appendFileSync, mkdtempSync, readFileSync, readdirSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { family } from '../../../src/entries/package/family.ts';
import {
  UsageError,
  allowWords,
  parseCount,
  parseDeals,
} from '../../../src/tools/terminal/arguments.ts';
import { gradeDeal, readPositions } from '../../../src/tools/players/solitaire.ts';
import { gradeOf, writeDealList } from '../../../src/games/solitaire/rules/deal-list.ts';
import { isWon, startSolitaire } from '../../../src/games/solitaire/rules/rules.ts';
import { useCommands } from '../../support/commands.js';

const LONG = 'x'.repeat(20_000);

const scratch = mkdtempSync(join(tmpdir(), 'kings-corner-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function fileWith(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

// `deals` starts processes of its own from the source.
const run = useCommands(['solve', 'play', 'arena', 'daily', 'puzzles'], { INIT_CWD: scratch });

const wins = (deal, moves) => isWon(startSolitaire(Number(deal)).replay(moves).log.state);

describe('arguments', () => {
  it('reads deals and counts as people write them', () => {
    expect(parseDeals('#42')).toEqual([42]);
    expect(parseDeals('999–1,001')).toEqual([999, 1000, 1001]);
    for (const text of ['300000', '300,000', '300_000', '3e5']) {
      expect(parseCount('states', text, 1e6)).toBe(300_000);
    }
  });

  it.each([undefined, '', '0', '1000000', 'abc', '5-2', '1-', '1-2-3', '1.5'])(
    'refuses the deals %j',
    (text) => expect(() => parseDeals(text)).toThrow(UsageError),
  );

  it.each(['', '0', '-1', '1.5', '1,5', 'many', '1001'])('refuses the count %j', (text) => {
    expect(() => parseCount('states', text, 1000)).toThrow('--states takes a whole number');
  });

  it('names the fault in a file of positions', () => {
    const read = (text) => () => readPositions(fileWith('bad.txt', text));
    expect(read('1 d\n\n1 d nn')).toThrow('line 3: move 2, "nn"');
    expect(read('first d')).toThrow('line 1: "first" is not a deal');
    expect(read('\n')).toThrow('holds no positions');
    expect(() => readPositions(join(scratch, 'missing'))).toThrow('Cannot read');
  });

  it.each([
    [['solve', '1', '--sates', '5'], '--sates'],
    [['solve', '1', '--positions', 'x'], 'Unexpected argument "1"'],
    [['play', 'lucky', '1'], '"lucky"'],
    [['deals', '1', '--list', fileWith('notes.txt', 'Not a list')], 'is not a list of deals'],
  ])('%j ends with a message and status 2', (args, message) => {
    expect(run(...args)).toEqual({
      status: 2,
      stderr: expect.stringContaining(message),
      lines: [],
    });
  });

  it.each([
    ['a deal', () => parseDeals(LONG)],
    ['a range', () => parseDeals(`5${' '.repeat(999)}-2`)],
    ['a count', () => parseCount('states', LONG, 1000)],
    ['an extra word', () => allowWords([LONG], 0)],
    ['the deal of a position', () => readPositions(fileWith('long.txt', 'x'.repeat(5e6)))],
    ['a move', () => readPositions(fileWith('long.txt', `1 ${'x'.repeat(5e6)}`))],
  ])('quotes only the ends of %s that is very long', (_, read) => {
    expect(read).toThrow(/^.{0,200}"[^"]+…[^"]+".{0,100}$/);
  });

  it('sends a terminal no control character from a file', () => {
    expect(() => readPositions(fileWith('binary.txt', '\x1b[2J\0'))).toThrow('"\ufffd[2J\ufffd"');
  });

  it.each([
    ['a player', ['play', LONG, '1'], 2],
    ['a level', ['arena', LONG, '1'], 2],
    ['an option', ['daily', `--${LONG}`], 2],
    ['a file to read', ['solve', '--positions', LONG], 2],
    ['a folder to write', ['deals', '1', '--list', 'new.bin', '--cache', LONG], 1],
  ])('keeps the message short for %s with a very long name', (_, args, status) => {
    expect(run(...args)).toEqual({
      status,
      stderr: expect.stringMatching(/^[^]{1,400}x…x[^]{1,600}$/),
      lines: [],
    });
  });
});

it('puzzles prints each puzzle’s number, deal and moves', () => {
  const { status, lines } = run('puzzles');
  expect([status, lines.length, lines.at(-1)[0]]).toEqual([0, 120, '120']);
  const [, deal, ...moves] = lines[0];
  const { log, fault } = startSolitaire(Number(deal)).replay(moves);
  expect([fault, log.state.d]).toEqual([undefined, []]);
});

it('puzzles prints the family game’s, each as a hand in which the seat on turn can go out', () => {
  const { status, lines } = run('puzzles', '--game', 'family');
  expect([status, lines.length]).toEqual([0, 72]);
  for (const [, deal, players, ...moves] of lines) {
    const hand = family(Number(deal), { players: Number(players) }).play(moves);
    expect(hand.play(hand.goingOut()).result).toBeTruthy();
  }
});

it('deals leaves a listed deal its grade, though the grader has come to win it', () => {
  const list = fileWith('kept.bin', writeDealList(Array(1947).fill('hard')));
  expect(gradeDeal(1947)).toBe('medium');
  expect(run('deals', '1947', '--list', list, '--cache', scratch).status).toBe(0);
  expect(gradeOf(readFileSync(list), 1947)).toBe('hard');
});

describe('solve', () => {
  it('prints a winning line for each deal, and a summary apart', () => {
    const { status, lines, stderr } = run('solve', '1-3');
    expect(status).toBe(0);
    expect(lines.map(([deal]) => deal)).toEqual(['1', '2', '3']);
    for (const [deal, verdict, states, ms, ...moves] of lines) {
      expect(`${verdict} ${states} ${ms}`).toMatch(/^won \d+ \d+\.\d$/);
      expect(wins(deal, moves)).toBe(true);
    }
    expect(stderr).toContain('Won 3 of 3');
  });

  it('goes on from each position of a file, and prints moves only for a win', () => {
    fileWith('games.txt', `\ufeff2 d\r\n\r\n1${' d'.repeat(47)}`);
    const [won, lost] = run('solve', '--positions', 'games.txt').lines;
    expect(wins(2, ['d', ...won.slice(4)])).toBe(true);
    expect(lost).toEqual(['1', 'lost', expect.any(String), expect.any(String)]);
  });

  it('keeps to --states', () => {
    expect(run('solve', '1', '--states', '40').lines).toEqual([
      ['1', 'unknown', '40', expect.any(String)],
    ]);
  });
});

it('play prints each game with its result', () => {
  const { lines } = run('play', 'plain', '126-127');
  expect(lines.map(([deal, result, ...moves]) => [deal, result, wins(deal, moves)])).toEqual([
    ['126', 'lost', false],
    ['127', 'won', true],
  ]);
});

it('deals resumes from its checkpoint, and keeps the rest of the list', () => {
  const options = ['--jobs', '2', '--list', 'list.bin', '--cache', 'cache'];
  expect(run('deals', '1-3', ...options).stderr).toContain('3 of 3 deals to grade');
  // As if it had been killed while writing.
  appendFileSync(join(scratch, 'cache', readdirSync(join(scratch, 'cache'))[0]), '\n4 eas');
  expect(run('deals', '3-5', ...options).stderr).toContain('2 of 3 deals to grade');
  const list = readFileSync(join(scratch, 'list.bin'));
  for (const deal of [1, 2, 3, 4, 5]) expect(gradeOf(list, deal)).toBe(gradeDeal(deal));
});
