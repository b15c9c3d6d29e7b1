import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { axeViolations, openMenu } from './page.js';

export const RELEASED_BACKUP = readFileSync(new URL('../fixtures/backup-v1.json', import.meta.url));

export const backupOf = (games, current = {}) =>
  Buffer.from(JSON.stringify({ format: 'kings-corner-backup', version: 1, current, games }));

export const dialogOf = (page) => page.getByRole('dialog');

/** By keyboard, since two clicks as quick as a test's would count as one. */
export const press = (page, name) => page.getByRole('button', { name }).first().press('Enter');

/** Opens one of the menu's dialogs, in place of any that is open. */
export async function openFromMenu(page, name) {
  await page.locator('kc-game').evaluate((game) => game.closeDialog());
  await openMenu(page);
  await press(page, name);
  await page.getByRole('dialog', { name: 'Kings Corner' }).waitFor({ state: 'detached' });
}

export async function chooseFile(page, buffer) {
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Import a file');
  await (await choosing).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
}

/** Imports a file, and returns what the player was told of it beforehand. */
export async function importFile(page, buffer) {
  await openFromMenu(page, 'Back up or restore');
  await chooseFile(page, buffer);
  const found = await dialogOf(page).locator('#found').innerText();
  await press(page, /^Import$/);
  await dialogOf(page)
    .getByText(/^Imported/)
    .waitFor();
  return found;
}

/** The large figures of the open dialog, by their labels. */
export const tilesOf = (page) =>
  page
    .locator('.tiles div')
    .evaluateAll((tiles) =>
      Object.fromEntries(
        tiles.map(({ children }) => [...children].map((part) => part.textContent)),
      ),
    );

export async function expectStatistics(page, figures) {
  await openFromMenu(page, 'Statistics and history');
  await expect.poll(() => tilesOf(page)).toMatchObject(figures);
}

export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await page.locator(colorScheme === 'dark' ? '.root.dark' : '.root:not(.dark)').waitFor();
    expect(await axeViolations(page)).toEqual([]);
  }
}
