import { describe, expect, test } from 'vitest';
import { readPosition } from '../../../src/games/solitaire/rules/position-code.ts';
import { useApp } from '../../support/app.js';
import { expectAccessible } from '../../support/axe.js';
import * as tab from '../../support/page.js';
import { RELEASED_BACKUP, expectStatistics, importFile } from '../../support/records-page.js';
import { DAILY_WINS } from '../../support/records.js';
import { dialogOf, openFromHome, press, timeOf } from '../../support/screens.js';
import { holdTime } from '../../support/table.js';

const app = useApp();
const UTC = { timezoneId: 'UTC' };
const SMALL = { ...UTC, viewport: { width: 320, height: 568 } };
const { games: RELEASED } = JSON.parse(RELEASED_BACKUP);

const winningLine = (day) => readPosition(DAILY_WINS[day]).moves.join(' ');
const shows = (page, text) => page.getByText(text).first().waitFor();

describe('statistics', () => {
  test('a win that is undone, won again, reloaded and rotated is one game and one win', async () => {
    const page = await app.open('?deal=900002', UTC);
    await tab.playMoves(page, winningLine(0));
    await tab.gameOf(page).evaluate((game) => {
      const last = game.moves.at(-1);
      game.undo();
      game.play(last);
    });
    await tab.whenSaved(page);
    await tab.reload(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await shows(page, 'You won!');
    await expectStatistics(page, { Played: '1', Won: '1', Unaided: '1', 'Win rate': '100%' });
  });

  test('the clock stands while they cover the game, which counts once it is left', async () => {
    const page = await app.open('?deal=4', UTC);
    const pass = await holdTime(page);
    await tab.playMoves(page, 'd');
    await openFromHome(page, 'Statistics and history');
    await shows(page, 'Finish a game');
    await pass(60_000);
    await tab.askGame(page, (game) => game.closeDialog());
    await pass(5500);
    expect(await timeOf(page)).toBe('0:05');
    await page.clock.resume();
    await tab.gameOf(page).evaluate((game) => game.newDeal());
    await expectStatistics(page, { Played: '1', Won: '0' });
  });
});

describe('the history', () => {
  const caption = (page) => dialogOf(page).getByRole('status').innerText();

  test('steps through a win that the log has left, and deals it again', async () => {
    const page = await app.open('?deal=4', SMALL);
    await tab.playMoves(page, 'd');
    await importFile(page, RELEASED_BACKUP);
    await expectStatistics(page, { Won: '4' });
    await expectAccessible(page);
    await press(page, 'Won · Deal 900005');
    await shows(page, 'Move 0 of 187');
    for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
      await page.keyboard.press(key);
    expect(await caption(page)).toContain('Move 2 of 187');
    await page.getByRole('slider').fill('186');
    await page.keyboard.press('End');
    await page.getByRole('img', { name: /^North: empty.*(corner: King of.*){4}/ }).waitFor();
    expect(await tab.stateOf(page)).toMatchObject({ deal: 4, moves: ['d'] });

    await press(page, 'History');
    await dialogOf(page).locator('button:focus', { hasText: 'Deal 900005' }).press('Enter');
    await press(page, 'Play deal');
    await expect.poll(() => tab.stateOf(page)).toMatchObject({ deal: 900_005, moves: [] });
    await shows(page, 'Your unfinished game is kept.');
  });

  test('shows a family hand with all 52 cards open, and deals it to the same seats', async () => {
    const page = await app.open('?deal=4', SMALL);
    await importFile(page, RELEASED_BACKUP);
    await openFromHome(page, 'Statistics and history');
    await page.getByRole('radio', { name: 'Family game' }).press('Space');
    await shows(page, 'leave out 1 game of several people');
    await shows(page, '0–1 against Hazel');
    expect(await dialogOf(page).innerText()).not.toMatch(/Best time|Fewest moves/i);
    await page.getByRole('button', { name: / won · Deal \d+/ }).waitFor();
    await page.getByRole('button', { name: /^Lost · Deal 7.*Zoë 🂡\s\d+, Hazel\s\d+/ }).waitFor();
    await press(page, 'Lost · Deal 7');
    await page.getByRole('combobox', { name: 'Hand' }).selectOption('Hand 2');
    await press(page, 'Next move');
    expect(await caption(page)).toMatch(/(Zoë 🂡|Hazel) drew/);
    const faces = () =>
      dialogOf(page)
        .locator('kc-card')
        .evaluateAll((cards) => cards.map(({ card }) => card));
    await expect
      .poll(async () => (await faces()).sort((a, b) => a - b))
      .toEqual([...Array(52).keys()]);
    expect(
      await dialogOf(page).getByRole('definition').getByRole('img', { name: / of / }).count(),
    ).toBe(48);
    await expectAccessible(page);

    await press(page, 'Play deal');
    await shows(page, 'Hand 2, to 25');
    await page.getByRole('img', { name: /^Zoë 🂡: / }).waitFor();
    expect((await tab.stateOf(page)).deal).toBe(RELEASED[7].hands[1].deal);
  });
});
