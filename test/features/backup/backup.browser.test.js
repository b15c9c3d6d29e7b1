import { buffer as contentsOf } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { useApp } from '../../support/app.js';
import { expectAccessible } from '../../support/axe.js';
import * as tab from '../../support/page.js';
import {
  RELEASED_BACKUP,
  backupOf,
  chooseFile,
  expectStatistics,
  importFile,
} from '../../support/records-page.js';
import { solitaireGame } from '../../support/records.js';
import { openWith, recordOf, savesWith } from '../../support/saves.js';
import { openFromHome, openFromSettings, press } from '../../support/screens.js';

const app = useApp();
const solitaire = (fields) => recordOf({ game: 'solitaire', deal: 1, ...fields });
const shows = (page, text) => page.getByText(text).first().waitFor();
const UTC = { timezoneId: 'UTC' };
const SMALL = { ...UTC, viewport: { width: 320, height: 568 } };
const { games: RELEASED } = JSON.parse(RELEASED_BACKUP);
const RELEASED_TOTALS = { Played: '6', Won: '4', Unaided: '3', 'Win rate': '67%' };

test('an export goes to the share sheet, and is not called done if that is closed', async () => {
  const page = await openWith(app, savesWith(solitaire({ moves: 'd' })), () => {
    const answers = [
      Promise.reject.bind(Promise, new DOMException('', 'AbortError')),
      async () => {},
    ];
    navigator.canShare = () => true;
    navigator.share = ({ files }) => ((window.shared = files[0]), answers.shift()());
  });
  await openFromSettings(page, 'Back up or restore');
  await press(page, 'Export a file');
  await shows(page, 'Nothing was exported.');
  await press(page, 'Export a file');
  await shows(page, 'Exported 1 game');
  expect(JSON.parse(await page.evaluate(() => window.shared.text())).games).toHaveLength(1);
});

describe('a backup', () => {
  test('exported, then imported twice on another device, gives the same totals and game', async () => {
    const old = await app.open('?deal=4', UTC);
    await importFile(old, RELEASED_BACKUP);
    await tab.playMoves(old, 'd');
    await expectStatistics(old, RELEASED_TOTALS);
    await openFromSettings(old, 'Back up or restore');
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
    await openFromSettings(page, 'Back up or restore');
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
    await openFromHome(page, 'Statistics and history');
    await shows(page, 'Finish a game');
  });
});
