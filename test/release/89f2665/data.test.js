// What release 89f2665 left with its players must open in every later version.
import { readFileSync } from 'node:fs';
import { family } from 'kings-corner/engine';
import { expect, test } from 'vitest';
import { database } from '../../support/database.js';
import { heard, useHost } from '../../support/host.js';
import { movesOf, playMoves, stateOf, whenReady, whenSaved } from '../../support/page.js';
import { setAttributes } from '../../support/screens.js';
import { exportOf, handOf, importFile, openLesson } from './screens.js';
import { solvedPuzzles, undoAsPlayer } from './screens.js';
import { call, released, useRelay } from './support.js';

const host = useHost();
const relay = useRelay();
const SAVES = released('saves');
const GAMES = Object.values(SAVES).filter(({ game }) => game);
const current = (game) => SAVES[`game/${game}/${SAVES[`current/${game}`]}`];
const positionOf = ({ deal, moves }) => ({ deal, moves: moves.split(' ') });

/** Ann opened the shared table, and Bob, in the second seat, has just drawn. */
const SHARED = current('family');
const HAND = family(SHARED.deal, { players: 3, kingsOut: true }).play(SHARED.moves);
const [ANN, BOB] = HAND.hands.map((cards) => cards.toSorted());

/** Opens the app on a device that holds these saves, at a site whose `relay.json` names the relay. */
async function openWith(saves, query = '') {
  const page = await host.newPage();
  await page.context().route('**/relay.json', (to) => to.fulfill({ json: { relay: relay.url } }));
  await page.goto(`${host.app.site.url}icon.svg`);
  await database(page, saves);
  await page.goto(host.app.site.url + query);
  await whenReady(page);
  return page;
}

/** Every field must survive, but for the format's own, and those that opening a game moves on. */
function expectGames(held, games) {
  // What `phones` is for shows when the phones meet again.
  const moving = ['version', 'revision', 'updated', 'elapsed', 'phones'];
  for (const game of games) {
    const found = held.find(({ id }) => id === game.id);
    const lasting = Object.entries(game).filter(([field]) => !moving.includes(field));
    expect(found, game.id).toMatchObject(Object.fromEntries(lasting));
    expect(found.elapsed, game.id).toBeGreaterThanOrEqual(game.elapsed);
  }
}

async function expectSeated(page, cards) {
  await expect.poll(() => stateOf(page)).toEqual({ deal: 0, moves: HAND.moves, status: 'playing' });
  await expect.poll(() => handOf(page)).toEqual(cards);
}

test('its saves open: each game, the settings, the puzzles and the lessons', async () => {
  const page = await openWith(SAVES);
  const { games, settings } = await exportOf(page);
  expectGames(games, GAMES);
  expect({ ...settings, version: 2 }).toMatchObject(SAVES.settings);

  await call(page, 'closeDialog');
  await setAttributes(page, { game: 'solitaire' });
  const { deal, moves } = positionOf(current('solitaire'));
  expect(await stateOf(page)).toMatchObject({ deal, moves });
  // The last card went home by itself, so it goes back with the move before.
  await undoAsPlayer(page);
  await expect.poll(() => movesOf(page)).toEqual(moves.slice(0, -2));
  while (await call(page, 'redo'));
  expect(await movesOf(page)).toEqual([...moves, 'd', 'd']);

  expect(await solvedPuzzles(page)).toEqual([1, 3]);
  expect(await openLesson(page)).toBe('What a space is worth');
  expect(await heard(page, 'kc-error')).toEqual([]);
});

test('each of its games is restored by the element, with its position and its ending', async () => {
  const page = await host.open('<kc-game saving="off" deal="1"></kc-game>');
  for (const game of GAMES.filter(({ phones }) => !phones)) {
    expect(await call(page, 'restore', game), game.id).toBe(true);
    const status = game.over ? expect.stringMatching(/^(won|lost)$/) : 'playing';
    expect(await stateOf(page), game.id).toEqual({ ...positionOf(game), status });
  }
  expect(await heard(page, 'kc-error')).toEqual([]);
});

test('its shared table opens in mid-hand, and the two phones meet again and play on', async () => {
  const bob = await openWith(released('guest-saves'));
  await expectSeated(bob, BOB);
  const ann = await openWith(SAVES);
  await expectSeated(ann, ANN);

  await expect.poll(() => call(bob, 'play', 'p')).toBe(true);
  // The bot has its turn first.
  await expect.poll(() => call(ann, 'play', 'd')).toBe(true);
  const moves = await movesOf(ann);
  expect(moves.slice(0, HAND.moves.length + 1)).toEqual([...HAND.moves, 'p']);
  await expect.poll(() => movesOf(bob)).toEqual(moves);
  for (const phone of [ann, bob]) expect(await heard(phone, 'kc-error')).toEqual([]);
});

test('the link of its invitation leads a guest back to their seat', async () => {
  const page = await openWith(released('guest-saves'));
  await setAttributes(page, { game: 'solitaire', deal: 1 });
  await playMoves(page, 'd');
  await whenSaved(page);
  await page.goto('about:blank');
  await page.goto(`${host.app.site.url}#table=${released('invitation').invitation}`);
  await whenReady(page);
  await expectSeated(page, BOB);
});

test('its backup is imported: each game, those in progress and the settings', async () => {
  const backup = released('backup');
  const page = await openWith({}, '?game=solitaire');
  await importFile(
    page,
    readFileSync(new URL('../../fixtures/89f2665/backup.json', import.meta.url)),
  );

  const { games, settings } = await exportOf(page);
  expect(backup.games).toHaveLength(GAMES.length);
  expectGames(games, backup.games);
  // The game on this device's table decides which was played last.
  expect(settings).toMatchObject({ ...backup.settings, lastGame: expect.any(String) });
  expect(await stateOf(page)).toMatchObject(positionOf(current('solitaire')));
  await call(page, 'closeDialog');
  await setAttributes(page, { game: 'family' });
  // A file's key to a table seats nobody until they say who they are.
  expect([await movesOf(page), await handOf(page)]).toEqual([HAND.moves, []]);
  await call(page, 'joinTable', released('invitation').invitation, 'Ann');
  await expectSeated(page, ANN);
  expect(await heard(page, 'kc-error')).toEqual([]);
});
