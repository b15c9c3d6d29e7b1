// What release 89f2665 added to the package's entries, the engine and the commands.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { family, solitaire } from 'kings-corner/engine';
import { describe, expect, onTestFinished, test } from 'vitest';
import { NEARLY_WON, SLIPPED } from '../../support/solitaire-games.js';
import { released } from './support.js';

const cwd = new URL('../../..', import.meta.url);
const node = async (...args) =>
  (await promisify(execFile)(process.execPath, args, { cwd })).stdout.trim();

test('the package has each locale, and its texts take the values that they took', async () => {
  const program = `
    for (const tag of ['es', 'fr', 'de']) await import('kings-corner/locales/' + tag);
    console.log(import.meta.resolve('kings-corner/texts.json'));`;
  const file = new URL(await node('--input-type=module', '--eval', program));
  const texts = JSON.parse(readFileSync(file, 'utf8'));
  const valuesOf = (template) => [...new Set(template.match(/(?<=\{)\w+/g))].sort();

  // A key may go with its text.
  const kept = Object.entries(released('texts')).filter(([key]) => key in texts);
  expect(kept.map(([key]) => key)).toContain('pile.count');
  expect(kept.map(([key]) => [key, valuesOf(texts[key])])).toEqual(
    kept.map(([key, template]) => [key, valuesOf(template)]),
  );
});

describe('the engine', () => {
  test('reviews a solitaire', () => {
    const { better, ...review } = solitaire(4).play(SLIPPED.moves).review({ states: 20_000 });
    expect(review).toMatchObject({ turningPoint: 100, certain: true, cause: 'mistake' });
    const before = solitaire(4).play(NEARLY_WON.moves);
    expect(before.play(better).status()).toBe('won');
    expect(before.review()).toMatchObject({ turningPoint: null, better: [] });
  });

  test('deals to five and six, and has the new house rules', () => {
    expect(family(1).options).toMatchObject({
      mustPlay: false,
      kingsOut: false,
      scoring: 'standard',
    });
    const [five, six] = [5, 6].map((players) => family(1, { players }));
    expect([five.hands.length, five.seat, six.seat]).toEqual([5, 2, 3]);
    expect(six.hands[5].join(' ')).toBe('JD 7C QC 5C 9D KD 3D');
    expect(family(3, { kingsOut: true }).piles).toMatchObject({ 1: ['KH'], s: ['AS'] });
    expect(() => family(1, { first: 0, mustPlay: true }).play('d p')).toThrow(
      expect.objectContaining({ name: 'IllegalMoveError', reason: 'mustPlayCard' }),
    );
  });

  test('scores the hands of the released saves at face value and in chips', () => {
    const resultOf = (id, options) => {
      const [{ deal, moves }] = released('saves')[`game/family/${id}`].hands;
      return family(deal, options).play(moves).result;
    };
    const faceValue = { players: 3, mustPlay: true, kingsOut: true, scoring: 'face-value' };
    expect(resultOf('21-0wae1i39z8', faceValue)).toEqual({ wentOut: 1, points: [49, 0, 34] });
    const chips = { players: 6, kingsFirst: true, scoring: 'chips' };
    expect(resultOf('12-wg0fhhr1al', chips)).toEqual({ wentOut: 0, points: [-25, 8, 4, 5, 3, 5] });
  });

  test('has the keen and sharp bots, which take handsToCome', () => {
    const standing = { totals: [3, 20], target: 25, handsToCome: 1 };
    let hand = family(100);
    while (!hand.result) hand = hand.play(hand.botMoves(['keen', 'sharp'][hand.seat], standing));
    expect(hand.hands[hand.result.wentOut]).toEqual([]);
  });
});

describe('the commands', () => {
  /** Runs `npm run -s COMMAND -- …`. Each line of its output is a list of words. */
  async function run(command, ...args) {
    const printed = await node(process.env.npm_execpath, 'run', '-s', command, '--', ...args);
    return printed.split('\n').map((line) => line.split(' '));
  }

  test('puzzles prints number, deal and moves, and finds puzzles for a list', async () => {
    const lines = await run('puzzles');
    expect(lines.length).toBeGreaterThanOrEqual(120);
    expect(lines.map(([number]) => Number(number))).toEqual(lines.map((_, index) => index + 1));
    const [[, deal, ...moves]] = lines;
    expect(solitaire(deal).play(moves).piles.d).toEqual([]);

    const scratch = mkdtempSync(join(tmpdir(), 'kings-corner-release-'));
    onTestFinished(() => rmSync(scratch, { recursive: true }));
    const list = join(scratch, 'list.json');
    await run('puzzles', '--find', deal, '--count', '1', '--list', list);
    expect(readFileSync(list, 'utf8')).toContain(deal);
  });

  test('arena takes six seats, the new levels and --rules', async () => {
    const seats = 'keen,sharp,hoarder,easy,normal,easy';
    const lines = await run('arena', seats, '3', '--rules', 'kings-out,must-play');
    expect([lines.length, lines[0][1]]).toEqual([6, seats]);
    const options = { players: 6, first: 0, kingsOut: true, mustPlay: true };
    for (const [deal, , winner, ...moves] of lines)
      expect(family(deal, options).play(moves).result.wentOut).toBe(Number(winner));
  });

  // These take minutes.
  test('the new benchmarks are there', () => {
    const { scripts } = JSON.parse(readFileSync(new URL('package.json', cwd), 'utf8'));
    expect(Object.keys(scripts)).toEqual(expect.arrayContaining(['bench:phones', 'bench:review']));
  });
});
