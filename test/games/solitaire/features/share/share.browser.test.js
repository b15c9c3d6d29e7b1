import { expect, test } from 'vitest';
import { useApp } from '../../../../support/app.js';
import { expectAccessible } from '../../../../support/axe.js';
import { readFixture } from '../../../../support/data.js';
import * as tab from '../../../../support/page.js';
import { expectStatistics } from '../../../../support/records-page.js';
import { DAILY_WINS } from '../../../../support/records.js';
import { openFromHome, openFromMenu, press } from '../../../../support/screens.js';
import { FINISHING, NEARLY_WON } from '../../../../support/solitaire-games.js';

const app = useApp();
const RELEASED = readFixture('link-v1');
const POSITION = { deal: RELEASED.deal, moves: RELEASED.moves.split(' ') };

/** Follows a link while a game is in progress. */
async function follow(query, deal = 5) {
  const page = await app.open(`?deal=${deal}`);
  await tab.playMoves(page, 'd d');
  await tab.whenSaved(page);
  await page.goto(app.site.url + query);
  return page;
}

test('the deal and the position are copied as links', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await app.open('?deal=4&from=mail', { permissions });
  async function copied() {
    await press(page, 'Copy link');
    await page.getByText('The link is copied.').waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  await tab.playMoves(page, RELEASED.moves);
  await openFromMenu(page, 'Share this deal');
  expect(await copied()).toBe(`${app.site.url}?deal=4`);
  await page.getByRole('radio', { name: 'This position' }).press('Space');
  expect(await copied()).toBe(app.site.url + RELEASED.query);
  await expectAccessible(page);
});

test('the system’s share sheet gets the link, and without a clipboard it is selected', async () => {
  const page = await app.open('?deal=4');
  await page.evaluate(() => {
    navigator.share = async (data) => void (window.shared = data);
    navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'));
  });
  await openFromMenu(page, 'Share this deal');
  await press(page, 'Copy link');
  await page.getByText('The link is selected').waitFor();
  await press(page, /^Share$/);
  expect(await page.evaluate(() => window.shared.url)).toBe(`${app.site.url}?deal=4`);
});

test.each([5, 4])('a position opens, and keeps the game of deal %i in progress', async (deal) => {
  const page = await follow(RELEASED.query, deal);
  await expect.poll(() => tab.stateOf(page)).toMatchObject(POSITION);
  await expect.poll(() => page.url()).toBe(app.site.url);
  await press(page, 'Dismiss');
  await press(page, 'Go back');
  await expect.poll(() => tab.stateOf(page)).toMatchObject({ deal, moves: ['d', 'd'] });
});

test('a win from a shared position is not an unaided one', async () => {
  const page = await app.open(RELEASED.query);
  await expect.poll(() => tab.stateOf(page)).toMatchObject(POSITION);
  await tab.playMoves(page, FINISHING.moves.slice(NEARLY_WON.moves.length).join(' '));
  await page.getByText('You won!').first().waitFor();
  await expectStatistics(page, { Played: '1', Won: '1', Unaided: '0' });
});

test('a shared win is shown, and is nobody’s game', async () => {
  const page = await app.open(`?position=${DAILY_WINS[0]}`);
  await page.getByRole('dialog', { name: 'A shared win · Deal 900002' }).waitFor();
  await openFromHome(page, 'Statistics and history');
  await page.getByText('Finish a game').waitFor();
});

test('a cut-off link says so, and offers the moves that it has', async () => {
  const page = await follow(RELEASED.query.slice(0, -20));
  await page.getByRole('dialog', { name: 'This link is cut off' }).waitFor();
  const offer = await page.getByRole('button', { name: /Open at move/ }).innerText();
  await press(page, offer);
  const moves = POSITION.moves.slice(0, Number(offer.match(/\d+/)));
  await expect.poll(() => tab.stateOf(page)).toMatchObject({ deal: 4, moves });
});

test('an altered link says so, and leads back to the game in progress', async () => {
  const page = await follow(RELEASED.query.replace('-100-8', '-100-9'));
  await page.getByRole('dialog', { name: 'This link has been altered' }).waitFor();
  await page.getByRole('button', { name: 'Play deal 4' }).waitFor();
  await press(page, 'Not now');
  await expect.poll(() => tab.stateOf(page)).toMatchObject({ deal: 5, moves: ['d', 'd'] });
});
