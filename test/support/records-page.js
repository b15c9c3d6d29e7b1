import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { buttonOf, dialogOf, openFromHome, openFromSettings, press } from './screens.js';

export const RELEASED_BACKUP = readFileSync(new URL('../fixtures/backup-v1.json', import.meta.url));

export const backupOf = (games, current = {}) =>
  Buffer.from(JSON.stringify({ format: 'kings-corner-backup', version: 1, current, games }));

export async function chooseFile(page, buffer) {
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Import a file');
  await (await choosing).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
}

/** Imports a file, and returns what the player was told of it beforehand. */
export async function importFile(page, buffer) {
  await openFromSettings(page, 'Back up or restore');
  await chooseFile(page, buffer);
  await buttonOf(page, 'Import').waitFor();
  const found = await dialogOf(page).innerText();
  await press(page, /^Import$/);
  await dialogOf(page)
    .getByText(/^Imported/)
    .waitFor();
  return found;
}

/** The large figures of the open dialog, by their labels. */
export const tilesOf = (page) =>
  dialogOf(page)
    .getByRole('term')
    .evaluateAll((terms) =>
      Object.fromEntries(
        terms.map((term) => [term.textContent, term.nextElementSibling.textContent]),
      ),
    );

export async function expectStatistics(page, figures) {
  await openFromHome(page, 'Statistics and history');
  await expect.poll(() => tilesOf(page)).toMatchObject(figures);
}
