// What release 0.1.0 left with its players must open in every later version.
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { useApp } from '../support/app.js';
import { readFixture } from '../support/data.js';
import { database } from '../support/database.js';
import { gameOf, stateOf, whenReady } from '../support/page.js';
import { RELEASED_BACKUP, importFile } from '../support/records-page.js';
import { openFromSettings, press } from '../support/screens.js';

const app = useApp();

const positionOf = ({ deal, moves }) => ({ deal, moves: moves.split(' ') });
const switchTo = (page, name) =>
  gameOf(page).evaluate((element, game) => Object.assign(element, { game }).ready, name);

/** An export is the public way to see all that the app holds. */
async function exportOf(page) {
  await openFromSettings(page, 'Back up or restore');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  return json(await download.createReadStream());
}

/** Every field must survive, but for the format's own, and those that opening a game moves on. */
function expectGames(held, released) {
  const moving = ['version', 'revision', 'updated', 'elapsed'];
  for (const game of released) {
    const found = held.find(({ id }) => id === game.id);
    const lasting = Object.entries(game).filter(([field]) => !moving.includes(field));
    expect(found, game.id).toMatchObject(Object.fromEntries(lasting));
    expect(found.elapsed, game.id).toBeGreaterThanOrEqual(game.elapsed);
  }
}

test('its saves open: each game, the moves to redo and the settings', async () => {
  const saves = readFixture('saves-1');
  const current = (game) => saves[`game/${game}/${saves[`current/${game}`]}`];
  const page = await (await app.newContext()).newPage();
  await page.addInitScript(() => {
    window.errors = [];
    addEventListener('kc-error', ({ detail }) => window.errors.push(detail));
  });
  await page.goto(`${app.site.url}icon.svg`);
  await database(page, saves);
  await page.goto(app.site.url);
  await whenReady(page);
  expect(await stateOf(page)).toMatchObject(positionOf(current('solitaire')));

  const { games, settings } = await exportOf(page);
  expectGames(
    games,
    Object.values(saves).filter(({ game }) => game),
  );
  expect({ ...settings, version: 1 }).toMatchObject(saves.settings);

  const redone = await gameOf(page).evaluate((game) => {
    game.closeDialog();
    return [game.redo(), game.redo(), game.redo()];
  });
  expect(redone).toEqual([true, true, false]);
  await switchTo(page, 'family');
  expect(await stateOf(page)).toMatchObject(positionOf(current('family')));
  expect(await page.evaluate(() => window.errors)).toEqual([]);
});

test('its backup is imported: each game, the one in progress and the settings', async () => {
  const backup = readFixture('backup-v1');
  const page = await app.open('?deal=4');
  await importFile(page, RELEASED_BACKUP);

  const { games, settings } = await exportOf(page);
  expectGames(games, backup.games);
  // The game on this device's table decides which was played last.
  expect(settings).toMatchObject({ ...backup.settings, lastGame: expect.any(String) });
  const inProgress = backup.games.find(({ id }) => id === backup.current.solitaire);
  expect(await stateOf(page)).toMatchObject(positionOf(inProgress));
});

test('its link opens the position', async () => {
  const link = readFixture('link-v1');
  const page = await app.open(link.query);
  await expect.poll(() => stateOf(page)).toMatchObject(positionOf(link));
});
