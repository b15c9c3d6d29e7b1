import { expect, test } from 'vitest';
import { PHONE } from '../../../src/tools/browser/launch.js';
import { useApp } from '../../support/app.js';
import { pileOf, playMoves, stateOf, whenReady, whenSaved } from '../../support/page.js';
import {
  buttonOf,
  dialogOf,
  expectSaid,
  openFromHome,
  openMenu,
  press,
} from '../../support/screens.js';
import { SLIPPED } from '../../support/solitaire-games.js';
import { expectMoves } from '../../support/table.js';

const app = useApp();

async function skipToTomorrow(page) {
  await whenSaved(page);
  await page.addInitScript((tomorrow) => (Date.now = () => tomorrow), Date.now() + 86_400_000);
}

test('after a break Home offers to go on, though not within the hour or after a reload', async () => {
  const page = await app.open('?deal=4');
  await playMoves(page, 'd');
  await whenSaved(page);
  await page.goto(app.site.url);
  await whenReady(page);
  await pileOf(page, 'd').click();
  await expectMoves(page, 'd d');

  await skipToTomorrow(page);
  await page.goto('about:blank');
  await page.goto(app.site.url);
  await buttonOf(page, /Play today’s deal/).waitFor();
  await press(page, /Continue\s+Solitaire, deal 4, 2 moves/);
  await page.reload();
  await pileOf(page, 'd').click();
  await expectMoves(page, 'd d d');
});

test('yesterday’s result gives way to Home, where Solitaire deals anew', async () => {
  const page = await app.open('?deal=4');
  await playMoves(page, SLIPPED.text);
  await expectSaid(page, 'This game is lost');
  await skipToTomorrow(page);
  await page.reload();
  await buttonOf(page, /Play today’s deal/).waitFor();
  expect(await dialogOf(page).innerText()).not.toMatch(/Continue|result/);
  await press(dialogOf(page), /^Solitaire/);
  await expect.poll(() => stateOf(page)).toMatchObject({ moves: [], status: 'playing' });
});

test('after a look at today’s deal, Home still goes on with the game last played', async () => {
  const page = await app.open('?deal=4');
  await playMoves(page, 'd');
  await openFromHome(page, /Play today’s deal/);
  await expect.poll(() => stateOf(page)).toMatchObject({ moves: [] });
  await whenSaved(page);
  await openFromHome(page, /Continue\s+Solitaire, deal 4, 1 move/);
  await expect.poll(() => stateOf(page)).toMatchObject({ deal: 4, moves: ['d'] });
});

test('a dialog that was opened from Home closes to Home, and the menu is about the table', async () => {
  const page = await app.open('?deal=4', PHONE);
  await playMoves(page, 'd');
  await openFromHome(page, 'Settings');
  await press(dialogOf(page), 'Close');
  await press(page, 'Continue');
  const entries = await (await openMenu(page)).locator('.body').getByRole('button').allInnerTexts();
  expect(entries.length).toBeLessThanOrEqual(8);
  expect(entries.join()).not.toMatch(/Puzzles|Statistics|Back up|family/);
});
