import { buffer as contentsOf } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { readPosition } from '../../../src/games/solitaire/rules/position-code.ts';
import { useApp } from '../../support/app.js';
import { expectAccessible } from '../../support/axe.js';
import * as tab from '../../support/page.js';
import { RELEASED_BACKUP, backupOf, chooseFile } from '../../support/records-page.js';
import { expectStatistics, importFile, tilesOf } from '../../support/records-page.js';
import { DAILY_WINS, solitaireGame } from '../../support/records.js';
import { dialogOf, openFromMenu, press, timeOf } from '../../support/screens.js';
import { holdTime } from '../../support/table.js';

const app = useApp();
const UTC = { timezoneId: 'UTC' };
const SMALL = { ...UTC, viewport: { width: 320, height: 568 } };
const { games: RELEASED } = JSON.parse(RELEASED_BACKUP);
const RELEASED_TOTALS = { Played: '6', Won: '4', Unaided: '3', 'Win rate': '67%' };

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
    await openFromMenu(page, 'Statistics and history');
    await shows(page, 'Finish a game');
    await pass(60_000);
    await page.keyboard.press('Escape');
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
    await openFromMenu(page, 'Statistics and history');
    await page.getByRole('radio', { name: 'Family game' }).press('Space');
    await shows(page, '1 game at a shared table');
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

describe('a backup', () => {
  test('exported, then imported twice on another device, gives the same totals and game', async () => {
    const old = await app.open('?deal=4', UTC);
    await importFile(old, RELEASED_BACKUP);
    await tab.playMoves(old, 'd');
    await expectStatistics(old, RELEASED_TOTALS);
    await openFromMenu(old, 'Back up or restore');
    const [download] = await Promise.all([old.waitForEvent('download'), press(old, 'Export')]);
    expect(download.suggestedFilename()).toMatch(/^kings-corner-\d{4}-\d\d-\d\d\.json$/);
    const file = await contentsOf(await download.createReadStream());

    const page = await app.open('?deal=9', UTC);
    expect(await importFile(page, file)).toContain('New to this device: 9');
    expect(await importFile(page, file)).toContain('Here already: 9');
    await tab.whenSaved(page);
    await tab.reload(page);
    expect(await tab.stateOf(page)).toEqual(await tab.stateOf(old));
    await expectStatistics(page, RELEASED_TOTALS);
    expect(await page.locator('kc-table').evaluate(({ look }) => look.largePrint)).toBe(true);
  });

  test('takes the game on the table on to its further copy, and never back', async () => {
    const page = await app.open('?deal=4', UTC);
    const early = solitaireGame(0, { status: 'open' });
    const further = { ...early, moves: `${early.moves} d` };
    await importFile(page, backupOf([early], { solitaire: early.id }));
    expect(await importFile(page, backupOf([further]))).toContain('Played further than here: 1');
    await importFile(page, backupOf([early]));
    await tab.playMoves(page, 'd');
    await tab.whenSaved(page);
    await tab.reload(page);
    expect((await tab.movesOf(page)).join(' ')).toBe(`${further.moves} d`);
  });

  test('that is wrong, cut off or too large names the cause and changes nothing', async () => {
    const page = await app.open('?deal=4', SMALL);
    await openFromMenu(page, 'Back up or restore');
    for (const [file, cause] of [
      [Buffer.from('<html>'), 'is not a Kings Corner backup'],
      [RELEASED_BACKUP.subarray(0, 5000), 'is cut off'],
    ]) {
      await chooseFile(page, file);
      await page.getByRole('alert').getByText(`“mine.json” ${cause}`).waitFor();
    }
    // Made in the page, since sending it there would take seconds.
    await page.locator('input[type=file]').evaluate((input) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(20 * 2 ** 20 + 1)], 'film.json'));
      input.files = transfer.files;
      input.dispatchEvent(new Event('change'));
    });
    await shows(page, '“film.json” is larger than 20 MB');
    await chooseFile(page, backupOf([RELEASED[0], { ...RELEASED[1], moves: 'd zz' }]));
    await shows(page, '1 game will be left out. Game 2 is damaged');
    await expectAccessible(page);
    await press(page, 'Cancel');
    await openFromMenu(page, 'Statistics and history');
    await shows(page, 'Finish a game');
  });
});

test('the daily deal goes on across midnight, and the new day’s is then offered', async () => {
  const context = await app.newContext({ ...SMALL, timezoneId: 'Pacific/Auckland' });
  await context.clock.install({ time: new Date('2026-12-25T23:30+13:00') });
  const page = await tab.openApp(context, `${app.site.url}?deal=4`);
  const [first, ...rest] = winningLine(358).split(' ');
  await openFromMenu(page, 'Daily deal');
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

  await openFromMenu(page, 'Daily deal');
  await expect.poll(() => tilesOf(page)).toEqual({ Streak: '1', Longest: '1', 'Days won': '1' });
  await expectAccessible(page);
  await page.getByRole('button', { name: /December 26, 2026: Begun/ }).press('ArrowRight');
  for (let week = 0; week < 4; week++) await page.keyboard.press('ArrowUp');
  await page.getByRole('heading', { name: 'November 2026' }).waitFor();
  await page.keyboard.press('Enter');
  await shows(page, `Deal ${readPosition(DAILY_WINS[359 - 28]).deal}`);

  await openFromMenu(page, 'Daily deal');
  await press(page, 'Go on with today’s deal');
  await expect.poll(() => tab.stateOf(page)).toMatchObject({ deal: next, moves: ['d'] });
});
