import { readFileSync } from 'node:fs';
import { family } from 'kings-corner/engine';
import { expect, test } from 'vitest';
import { PHONE } from '../../../../src/tools/browser/launch.js';
import { useApp } from '../../../support/app.js';
import { expectAccessible } from '../../../support/axe.js';
import { gameOf, playMoves, reload, whenSaved } from '../../../support/page.js';
import { importFile } from '../../../support/records-page.js';
import {
  buttonOf,
  dealField,
  dialogOf,
  expectSaid,
  openFromHome,
  openFromMenu,
  openFromSettings,
  press,
} from '../../../support/screens.js';
import { expectShown } from '../../../support/table-dialog.js';

const app = useApp();

/** The first short game under With children that this seat wins. */
function gameWonBy(seat) {
  for (let deal = 1; ; deal++) {
    let hand = family(deal, { players: 3, mustPlay: true, quick: true });
    for (let turn = 0; turn < 3 && !hand.result; turn++) hand = hand.play(hand.botMoves('normal'));
    if (hand.result && hand.seat === seat) return { deal, moves: hand.moves.join(' ') };
  }
}

test('an evening of three games is tallied, after a reload and on another phone too', async () => {
  const page = await app.open('', PHONE);
  await press(page, /^Family game/);
  await page.getByLabel('Name of player 1').fill('Dad');
  await page.getByRole('radio', { name: 'With children' }).check();
  await press(page, 'Help for Dad');
  for (const [seat, name] of [
    [2, 'Mia'],
    [3, 'Leo'],
  ]) {
    await press(page, 'Add a person');
    await page.getByLabel(`Name of player ${seat}`).fill(name);
  }
  await press(page, 'Mia: name and portrait');
  await page.getByRole('radio', { name: 'Rabbit' }).check();
  await expectAccessible(page, 'a person');
  await press(page, 'Save');

  for (const [seat, result] of [
    [1, /Mia won![^]+Dad\s+0\s+Mia\s+1\s+L\s+Leo\s+0/],
    [2, /Leo won![^]+Dad\s+0\s+Mia\s+1\s+L\s+Leo\s+1/],
    [1, /Mia won![^]+Dad\s+0\s+Mia\s+2\s+L\s+Leo\s+1/],
  ]) {
    const { deal, moves } = gameWonBy(seat);
    await (await dealField(page)).fill(String(deal));
    await press(page, /^Play$/);
    await expect.poll(() => gameOf(page).evaluate((game) => game.deal)).toBe(deal);
    await playMoves(page, moves);
    await expectShown(page, result);
    await press(dialogOf(page), 'Close');
    await press(page, /^New$/);
  }
  const tally = /Mia won![^]+Dad\s0, Mia\s2, Leo\s1/;
  await whenSaved(page);
  await reload(page);
  await expectSaid(page, tally);
  for (const name of ['Papa', 'Dad']) {
    await openFromMenu(page, 'Names and help');
    await page.getByLabel('Name of player 1').fill(name);
    await press(page, 'Save');
    await whenSaved(page);
    await expectSaid(page, RegExp(`${name}\\s0, Mia\\s2, Leo\\s1`));
  }
  await press(page, 'Score sheet');
  await expectAccessible(page, 'a result');
  await press(dialogOf(page), 'Replay hand');
  await press(dialogOf(page), 'Keep the result');

  await openFromSettings(page, 'Back up or restore');
  const download = page.waitForEvent('download');
  await press(dialogOf(page), 'Export a file');
  const other = await app.open('?game=family', PHONE);
  await importFile(other, readFileSync(await (await download).path()));
  await gameOf(other).evaluate((game) => game.closeDialog());
  await expectSaid(other, tally);
  await openFromHome(other, 'Statistics and history');
  await other
    .getByRole('listitem')
    .filter({ hasText: /Mia\s+2 wins in 3 games[^]+2–1 against Leo/ })
    .waitFor();
  await expectAccessible(other, 'who wins');
  await gameOf(other).evaluate((game) => game.closeDialog());
  await press(other, /^New$/);
  await press(other, 'Leave out: Mia');
  await press(other, 'Seat Mia');
  await press(other, 'Mia: name and portrait');
  expect(await other.getByRole('radio', { name: 'Rabbit' }).isChecked()).toBe(true);
  await other.getByRole('textbox', { name: 'Name' }).fill('leo');
  await press(other, 'Save');
  await expectShown(other, /Someone else is called leo/);
  await press(other, /^Remove$/);
  await expectShown(other, /Remove .?Mia.?\?/);
  await press(other, /^Remove$/);
  await buttonOf(other, 'Help for Leo').waitFor();
  expect(await dialogOf(other).getByRole('button', { name: /Mia/ }).count()).toBe(0);
});
