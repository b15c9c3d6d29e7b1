import { expect, test } from 'vitest';
import { readPosition } from '../../../../../src/games/solitaire/rules/position-code.ts';
import { useApp } from '../../../../support/app.js';
import { expectAccessible } from '../../../../support/axe.js';
import * as tab from '../../../../support/page.js';
import { tilesOf } from '../../../../support/records-page.js';
import { DAILY_WINS } from '../../../../support/records.js';
import { buttonOf, openFromHome, press } from '../../../../support/screens.js';

const app = useApp();
const shows = (page, text) => page.getByText(text).first().waitFor();
const UTC = { timezoneId: 'UTC' };
const SMALL = { ...UTC, viewport: { width: 320, height: 568 } };

const winningLine = (day) => readPosition(DAILY_WINS[day]).moves.join(' ');

test('the calendar’s days and month belong together in a Persian browser', async () => {
  const context = await app.newContext({ locale: 'fa-IR', timezoneId: 'UTC' });
  await context.clock.setFixedTime('2026-03-10T12:00Z');
  const page = await tab.openApp(context, `${app.site.url}?deal=1`);
  await openFromHome(page, 'Daily deal');
  await page.getByRole('heading', { name: 'March 2026' }).waitFor();
  expect(await buttonOf(page, /March 10, 2026/).innerText()).toBe('10');
  await press(page, /March 9, 2026/);
  await shows(page, 'Daily, Mar 9');
});

test('the daily deal goes on across midnight, and the new day’s is then offered', async () => {
  const context = await app.newContext({ ...SMALL, timezoneId: 'Pacific/Auckland' });
  await context.clock.install({ time: new Date('2026-12-25T23:30+13:00') });
  const page = await tab.openApp(context, `${app.site.url}?deal=4`);
  const [first, ...rest] = winningLine(358).split(' ');
  await openFromHome(page, 'Daily deal');
  await press(page, 'Play today’s deal');
  await shows(page, 'Deal 900774');
  await tab.playMoves(page, first);

  await context.clock.fastForward('31:00');
  await shows(page, 'Today’s daily deal is ready.');
  expect(await tab.stateOf(page)).toMatchObject({ deal: 900_774, moves: [first] });
  await tab.playMoves(page, rest.join(' '));
  await shows(page, 'Daily streak: 1 day.');

  await tab.whenSaved(page);
  await tab.reload(page);
  await press(page, /^Play$/);
  const next = readPosition(DAILY_WINS[359]).deal;
  await shows(page, `Deal ${next}`);
  await tab.playMoves(page, 'd');

  await openFromHome(page, 'Daily deal');
  await expect.poll(() => tilesOf(page)).toEqual({ Streak: '1', Longest: '1', 'Days won': '1' });
  await expectAccessible(page);
  await page.getByRole('button', { name: /December 26, 2026: Begun/ }).press('ArrowRight');
  for (let week = 0; week < 4; week++) await page.keyboard.press('ArrowUp');
  await page.getByRole('heading', { name: 'November 2026' }).waitFor();
  await page.keyboard.press('Enter');
  await shows(page, `Deal ${readPosition(DAILY_WINS[359 - 28]).deal}`);

  await openFromHome(page, 'Daily deal');
  await press(page, 'Go on with today’s deal');
  await expect.poll(() => tab.stateOf(page)).toMatchObject({ deal: next, moves: ['d'] });
});

test('today’s result is shared as a few lines, and Home knows how the deal stands', async () => {
  const page = await app.open('?deal=1', UTC);
  await page.clock.setFixedTime('2026-01-02T10:00Z');
  await page.evaluate(() => (navigator.share = async (shared) => (window.shared = shared)));
  await openFromHome(page, 'Play today’s deal');
  await expect.poll(async () => (await tab.stateOf(page)).deal).not.toBe(1);
  const line = winningLine(1);
  await tab.playMoves(page, line);
  await press(page, 'Share result');
  await press(page, /^Share$/);
  const { text, url } = await page.evaluate(() => window.shared);
  expect(text.split('\n')).toEqual([
    'Kings Corner, January 2, 2026',
    expect.stringMatching(RegExp(`^0:0\\d, ${line.split(' ').length} moves \\(par \\d+\\)$`)),
    'Won without help',
    'Daily streak: 1 day.',
  ]);
  expect(url).toBe(`${app.site.url}?deal=${(await tab.stateOf(page)).deal}`);
  await openFromHome(page, 'Today’s deal is won');
});
