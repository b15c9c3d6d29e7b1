import { expect, test } from 'vitest';
import { botOf, playHand } from '../../../src/tools/players/family.ts';
import { isHandOver, startFamily } from '../../../src/games/family/rules/rules.ts';
import { matchWinners } from '../../../src/games/family/rules/scoring.ts';
import { useCommands } from '../../support/commands.js';
import { after } from '../../support/family-games.js';

const run = useCommands(['arena']);
const arena = (words) => run('arena', ...words.split(' ').filter(Boolean));

test.each([
  ['hard,normal 1', ['1 hard,normal', '1 normal,hard']],
  ['easy,normal 1-2', ['1 easy,normal', '1 normal,easy', '2 easy,normal', '2 normal,easy']],
  ['easy,normal,easy 7', ['7 easy,normal,easy', '7 normal,easy,easy', '7 easy,easy,normal']],
])('%s prints deal, seats, winner and moves for each rotation', (words, games) => {
  const { status, stderr, lines } = arena(words);
  expect([status, lines.map((line) => line.slice(0, 2).join(' '))]).toEqual([0, games]);
  for (const [deal, seats, winner, ...moves] of lines) {
    const bots = seats.split(',').map(botOf);
    const start = startFamily(Number(deal), bots.length);
    const { state } = after(start, moves);
    expect([isHandOver(state), String(state.seat)]).toEqual([true, winner]);
    expect(moves).toEqual(playHand(bots, start).moves);
  }
  const wins = lines.filter(([, seats, winner]) => seats.split(',')[winner] === 'normal');
  expect(stderr).toContain(`normal won ${wins.length} of ${games.length} (`);
});

test('the summary gives Wilson’s interval', () => {
  expect(arena('normal,normal 1-5').stderr).toContain(
    'normal won 10 of 10 (100.0%, 95% interval 72.2% to 100.0%)',
  );
});

test('with a target, each line is a match and its totals', () => {
  const { status, lines } = arena('normal,easy,easy,easy 1-2 --target 30');
  expect([status, lines.length]).toEqual([0, 8]);
  for (const [, , winners, ...totals] of lines) {
    expect([totals.length, winners]).toEqual([4, expect.stringMatching(/^\d/)]);
    expect(matchWinners(totals.map(Number), 30).join()).toBe(winners);
  }
});

test('six seats play by the rules that are named', () => {
  const { status, lines, stderr } = arena(
    'easy,normal,keen,sharp,easy,normal 1 --target 5 --rules chips,must-play',
  );
  const chipsLost = lines.map((line) => line.slice(3).reduce((sum, lost) => sum + Number(lost), 0));
  expect([status, chipsLost]).toEqual([0, [0, 0, 0, 0, 0, 0]]);
  expect(stderr).toMatch(/^Turns a hand: median \d/m);
});

test.each([
  ['hard 1', 'not 1'],
  ['hard,clever 1', '"clever"'],
  ['easy,easy,easy,easy,easy,easy,easy 1', 'not 7'],
  ['hard,normal 1 --rules chips,face-value', '--rules cannot be'],
  ['hard,normal', 'Name a deal'],
  ['hard,normal 1 --target 0', '--target takes'],
])('"%s" ends with a message and status 2', (words, message) => {
  expect(arena(words)).toEqual({ status: 2, stderr: expect.stringContaining(message), lines: [] });
});
