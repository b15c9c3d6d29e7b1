import { PATIENCE_STEP_MS } from '../../src/storage/retrying-store.ts';
import { readFixture } from './data.js';
import { database } from './database.js';
import { whenReady } from './page.js';

/** A whole store, by key, as that version of the format wrote it. */
export const savesOfVersion = (version) => readFixture(`saves-${version}`);

/** A game as it is stored when it has just been dealt, but for the fields given. */
export const recordOf = (fields) => ({
  version: 1,
  id: `${fields.deal}-test`,
  revision: 0,
  started: Date.now(),
  updated: Date.now(),
  moves: '',
  undone: '',
  elapsed: 0,
  hints: 0,
  rewinds: 0,
  ...fields,
});

export const keyOf = ({ game, id }) => `game/${game}/${id}`;

/** A store that holds this one game, as the one last played. */
export const savesWith = (record, settings) => ({
  settings: { version: 1, lastGame: record.game, ...settings },
  [`current/${record.game}`]: record.id,
  [keyOf(record)]: record,
});

/** Runs in the page. On a busy machine, a slow database must not pass for a blocked one. */
function waitLonger(step) {
  const { setTimeout } = window;
  window.setTimeout = (run, delay, ...rest) =>
    setTimeout(run, delay === step ? delay * 20 : delay, ...rest);
}

/** A new device with these entries stored. Returns a tab on the app's origin that runs none of it. */
export async function deviceWith(app, entries, { patient = true } = {}) {
  const context = await app.newContext();
  await context.addInitScript(() => {
    window.errorCodes = [];
    addEventListener('kc-error', ({ detail }) => window.errorCodes.push(detail.code));
  });
  if (patient) await context.addInitScript(waitLonger, PATIENCE_STEP_MS);
  const page = await context.newPage();
  await page.goto(`${app.site.url}icon.svg`);
  await database(page, entries);
  return page;
}

/** At its bare address, the app would meet a game saved long ago with the first screen. */
export const STRAIGHT_IN = '?from=test';

/** Opens the app on a new device with these entries stored. `script` runs before the app does. */
export async function openWith(app, entries, script) {
  const page = await deviceWith(app, entries);
  if (script) await page.addInitScript(script);
  await page.goto(app.site.url + STRAIGHT_IN);
  await whenReady(page);
  return page;
}

/** The code of each `kc-error` since the page loaded, on a device from `deviceWith`. */
export const errorsOf = (page) => page.evaluate(() => window.errorCodes);
