// The commands' output as release 0.1.0 printed it, but for times and for which line is found.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { family, matchWinners, solitaire } from 'kings-corner/engine';
import { afterAll, expect, test } from 'vitest';
import { NEARLY_WON, SLIPPED } from '../support/solitaire-games.js';

const scratch = mkdtempSync(join(tmpdir(), 'kings-corner-release-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Runs `npm run -s COMMAND -- …`. Each line of its output is a list of words. */
function run(command, ...args) {
  const npm = [process.env.npm_execpath, 'run', '-s', command, '--', ...args];
  const cwd = new URL('../..', import.meta.url);
  return new Promise((resolve) => {
    execFile(process.execPath, npm, { cwd }, (error, stdout, summary) => {
      const lines = stdout.split('\n').slice(0, -1);
      resolve({ status: error?.code ?? 0, summary, lines: lines.map((line) => line.split(' ')) });
    });
  });
}

const COUNT = expect.stringMatching(/^\d+$/);
const TIME = expect.stringMatching(/^\d+\.\d$/);

test('solve prints deal, verdict, states, time and a winning line', async () => {
  const { status, lines, summary } = await run('solve', '2-3', '--states', '200000');
  expect([status, ...lines.map((line) => line.slice(0, 4))]).toEqual([
    0,
    ['2', 'won', COUNT, TIME],
    ['3', 'won', COUNT, TIME],
  ]);
  for (const line of lines) expect(solitaire(line[0]).play(line.slice(4)).status()).toBe('won');
  expect(summary).toMatch(/^Won 2 of 2 \(100\.0%\), lost 0, unknown 0 at 200000 states; median/m);
});

test('solve goes on from the positions of a file', async () => {
  const file = join(scratch, 'positions.txt');
  writeFileSync(file, `4 ${NEARLY_WON.text}\n4 ${SLIPPED.text}\n`);
  const [won, lost] = (await run('solve', '--positions', file)).lines;
  expect(solitaire(4).play(NEARLY_WON.moves).play(won.slice(4)).status()).toBe('won');
  expect(lost).toEqual(['4', 'lost', COUNT, TIME]);
});

test.each(['plain', 'fair'])('play %s prints deal, result and moves', async (player) => {
  const { status, lines, summary } = await run('play', player, '127');
  const [[deal, result, ...moves]] = lines;
  expect([status, lines.length, deal, result]).toEqual([0, 1, '127', 'won']);
  expect(solitaire(deal).play(moves).status()).toBe('won');
  expect(summary).toContain(`The ${player} player won 1 of 1 (100.0%).`);
});

test('arena prints deal, seats, winner and moves for each rotation', async () => {
  const { status, lines, summary } = await run('arena', 'hard,normal', '1');
  const games = lines.map((line) => line.slice(0, 2).join(' '));
  expect([status, ...games]).toEqual([0, '1 hard,normal', '1 normal,hard']);
  for (const [deal, , winner, ...moves] of lines)
    expect(family(deal, { first: 0 }).play(moves).result.wentOut).toBe(Number(winner));
  expect(summary).toMatch(/^hard won \d of 2 \([\d.]+%, 95% interval [\d.]+% to [\d.]+%\)\./m);
});

test('arena with a target prints the winners and totals of each match', async () => {
  const { lines } = await run('arena', 'easy,normal', '1', '--target', '10');
  expect(lines).toEqual([
    ['1', 'easy,normal', expect.any(String), COUNT, COUNT],
    ['1', 'normal,easy', expect.any(String), COUNT, COUNT],
  ]);
  for (const [, , winners, ...totals] of lines)
    expect(matchWinners(totals.map(Number), 10).join()).toBe(winners);
});

test('deals writes a list with two bits for each deal', async () => {
  const list = join(scratch, 'deals.bin');
  const options = ['--jobs', '1', '--list', list, '--cache', scratch];
  const { status, summary } = await run('deals', '2', ...options);
  const bytes = readFileSync(list);
  expect([status, bytes.length, bytes.toString('latin1', 0, 4)]).toEqual([0, 5, 'KCD\x01']);
  const counts = summary.match(
    /^Wrote .*: (\d) easy, (\d) medium, (\d) hard, 0 lost, 0 unknown\./m,
  );
  expect(bytes[4]).toBe(counts.indexOf('1') << 2);
});

test('daily prints the position code of a win', async () => {
  const { status, lines, summary } = await run('daily', '900003');
  expect([status, lines]).toEqual([0, [[expect.stringMatching(/^1-900003-\d+-\w+-\w+$/)]]]);
  expect(summary).toContain('Both the fair player and the hint win 1 of 1 deals.');
});

test('a bad argument is named, with the usage and status 2', async () => {
  expect(await run('solve', '0')).toEqual({
    status: 2,
    lines: [],
    summary: expect.stringMatching(/"0" is not a deal[^]*Usage: npm run -s solve/),
  });
});
