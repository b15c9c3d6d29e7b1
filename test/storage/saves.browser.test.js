import { describe, expect, test } from 'vitest';
import { useApp } from '../support/app.js';
import { pollAhead } from '../support/clock.js';
import { database } from '../support/database.js';
import * as tab from '../support/page.js';
import {
  deviceWith,
  errorsOf,
  keyOf,
  openWith,
  recordOf,
  savesOfVersion,
  savesWith,
} from '../support/saves.js';
import { noticeOf, openMenu } from '../support/screens.js';

const app = useApp();

const SAVES = savesOfVersion(2);
const GAME = SAVES['game/solitaire/1-c6t2n4yb0r'];
const MATCH = SAVES['game/family/21-w7m0a9d4li'];
const KEY = keyOf(GAME);
const NOT_SAVING = 'Saving is not working';

const without = (entries, ...keys) =>
  Object.fromEntries(Object.entries(entries).filter(([key]) => !keys.includes(key)));
const storedMoves = async (page) => (await database(page))[KEY].moves;

async function saved(page) {
  await tab.whenSaved(page);
  return database(page);
}

async function showFamily(page) {
  await tab.gameOf(page).evaluate((game) => {
    game.game = 'family';
    return game.ready;
  });
}
const solitaire = (fields) => recordOf({ game: 'solitaire', deal: 1, ...fields });

describe('damage', () => {
  test('one bad record does not wipe the rest', async () => {
    const truncated = JSON.stringify(GAME).slice(0, 60);
    const page = await openWith(app, { ...SAVES, [KEY]: truncated });
    await noticeOf(page, 'A damaged save was set aside').waitFor();
    await tab.playMoves(page, 'd');
    const after = await saved(page);
    expect(after).toMatchObject(without(SAVES, KEY, 'current/solitaire'));
    expect([after[KEY], after[`damaged/${KEY}`]]).toEqual([undefined, truncated]);

    await tab.reload(page);
    expect([await tab.movesOf(page), await errorsOf(page)]).toEqual([['d'], []]);
  });

  test('a damaged log resumes at its last good move, in both games', async () => {
    const hands = [{ deal: 21, moves: 'd ne 7Hn KD1 6C' }];
    const damaged = { [KEY]: { ...GAME, moves: 'd d 1n d' }, [keyOf(MATCH)]: { ...MATCH, hands } };
    const page = await openWith(app, { ...SAVES, ...damaged });
    await noticeOf(page, 'It resumes at its last good move').waitFor();
    expect(await tab.movesOf(page)).toEqual(['d', 'd']);
    await showFamily(page);
    const { deal, moves } = await tab.stateOf(page);
    expect([deal, ...moves.slice(0, 4)]).toEqual([21, 'd', 'ne', '7Hn', 'KD1']);
    expect(await errorsOf(page)).toEqual(['repaired', 'repaired']);

    const after = await saved(page);
    for (const key in damaged) expect(after[`damaged/${key}`]).toEqual(damaged[key]);
    expect(after[KEY]).toMatchObject({ moves: 'd d', undone: '' });
  });

  test('a damaged setting and a damaged pointer cost neither the game nor other settings', async () => {
    const settings = { ...SAVES.settings, felt: 7 };
    const page = await openWith(app, { ...SAVES, settings, 'current/solitaire': {} });
    expect(await tab.stateOf(page)).toMatchObject({ deal: 1, moves: ['d', 'd', 'd'] });
    expect(await errorsOf(page)).toEqual(['damaged']);
    expect(await saved(page)).toMatchObject({
      settings: { ...settings, felt: 'green' },
      'current/solitaire': GAME.id,
    });
  });
});

test('saves from a newer version are left untouched, with a message', async () => {
  const newer = {
    [KEY]: { version: 99, log: [0, 0, 0] },
    settings: { ...SAVES.settings, version: 99, lastGame: 'solitaire' },
  };
  const page = await openWith(app, { ...SAVES, ...newer });
  await noticeOf(page, 'A save from a newer version was left untouched').waitFor();
  await tab.playMoves(page, 'd');
  await showFamily(page);
  const after = await saved(page);
  expect({ [KEY]: after[KEY], settings: after.settings }).toEqual(newer);
  expect(await errorsOf(page)).toEqual(['newer']);
});

describe('a failing store', () => {
  test('a full disk: play goes on, with one notice, and the write is retried', async () => {
    // The browser remembers for a while that there was room, so the disk is full from the start.
    const page = await (await app.newContext({ fakeClock: true })).newPage();
    const session = await page.context().newCDPSession(page);
    const { origin } = app.site;
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await page.goto(`${app.site.url}?deal=1`);
    await tab.whenReady(page);
    await noticeOf(page, NOT_SAVING).waitFor();
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await tab.playMoves(page, 'd d');
    await tab.whenSaved(page);
    expect(await noticeOf(page, NOT_SAVING).count()).toBe(0);
    await (await openMenu(page)).getByText(NOT_SAVING).waitFor();
    const games = async () => Object.values(await database(page)).filter(({ game }) => game);
    expect(await games()).toEqual([]);

    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await pollAhead(page, games).toMatchObject([{ moves: 'd d' }]);
  });

  test('a dropped connection is opened again, and the player need not know', async () => {
    const page = await openWith(app, SAVES, () => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        window.connection = this;
        return transaction.apply(this, args);
      };
    });
    await tab.whenSaved(page);
    await page.evaluate(() => window.connection.close());
    await tab.playMoves(page, 'd');
    await expect.poll(() => storedMoves(page)).toBe('d d d d');
    expect(await errorsOf(page)).toEqual([]);
  });

  test('the app does not block the database’s deletion, and saves the game again', async () => {
    const page = await openWith(app, SAVES);
    await page.evaluate(
      () => new Promise((done) => (indexedDB.deleteDatabase('kings-corner').onsuccess = done)),
    );
    await tab.playMoves(page, 'd');
    await expect.poll(async () => (await database(page))[KEY]?.moves).toBe('d d d d');
  });

  test('a blocked database: a game is dealt, and the hidden one returns with the store', async () => {
    const blocker = await deviceWith(app, SAVES, { patient: false });
    // An upgrade that waits for an open connection holds up every later one.
    await blocker.evaluate(async () => {
      const opening = indexedDB.open('kings-corner');
      await new Promise((done) => (opening.onsuccess = done));
      window.connection = opening.result;
      await new Promise((done) => (indexedDB.open('kings-corner', 2).onblocked = done));
    });
    const page = await blocker.context().newPage();
    await page.clock.install();
    await page.goto(`${app.site.url}?game=solitaire`);
    await pollAhead(page, () => noticeOf(page, NOT_SAVING).count()).toBe(1);
    await tab.whenReady(page);
    expect(await tab.movesOf(page)).toEqual([]);

    await blocker.evaluate(() => window.connection.close());
    await expect.poll(() => tab.stateOf(page)).toMatchObject({ deal: 1, moves: ['d', 'd', 'd'] });
    const others = async () => without(await database(page), KEY);
    // Settings that are younger than the fixture are written with their defaults.
    const settings = expect.objectContaining(SAVES.settings);
    await expect.poll(others).toEqual({ ...without(SAVES, KEY), settings });
    expect(await noticeOf(page, NOT_SAVING).count()).toBe(0);
    expect(await errorsOf(page)).toEqual(['storage']);
  });

  test('a game played while reads failed is saved, and the hidden one is offered', async () => {
    const page = await deviceWith(app, SAVES);
    await page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException('Connection lost', 'UnknownError');
      };
    });
    await page.goto(`${app.site.url}?game=solitaire`);
    await tab.whenReady(page);
    await tab.playMoves(page, 'd');
    const standIn = await tab.stateOf(page);

    await page.evaluate(() => delete indexedDB.open);
    await tab.whenSaved(page);
    await noticeOf(page, 'Your unfinished game is kept').waitFor();
    expect(await tab.stateOf(page)).toEqual(standIn);
    const after = await database(page);
    expect(after).toMatchObject(without(SAVES, 'current/solitaire'));
    expect(after[`game/solitaire/${after['current/solitaire']}`].moves).toBe('d');

    await page.getByRole('button', { name: 'Go back' }).click();
    await expect.poll(() => tab.stateOf(page)).toMatchObject({ deal: 1, moves: ['d', 'd', 'd'] });
  });

  test('no storage at all: play goes on, and games last as long as the page', async () => {
    const page = await deviceWith(app, {});
    await page.addInitScript(() => {
      delete window.indexedDB;
      Object.defineProperty(window, 'sessionStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    });
    await page.goto(`${app.site.url}?deal=1`);
    await tab.whenReady(page);
    await noticeOf(page, NOT_SAVING).waitFor();
    await tab.playMoves(page, 'd d');
    await tab.gameOf(page).evaluate((game) => game.newDeal());
    await page.getByRole('button', { name: 'Go back' }).click();
    await expect.poll(() => tab.stateOf(page)).toMatchObject({ deal: 1, moves: ['d', 'd'] });
    expect(await errorsOf(page)).toEqual(['storage']);
  });
});

test('writes that keep failing leave one connection open', async () => {
  const page = await openWith(app, savesWith(solitaire()), () => {
    const { open } = IDBFactory.prototype;
    const { close } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBFactory.prototype.open = function (...given) {
      const request = open.apply(this, given);
      request.addEventListener('success', () => window.connections.add(request.result));
      return request;
    };
    IDBDatabase.prototype.close = function () {
      window.connections.delete(this);
      close.call(this);
    };
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  for (let tries = 0; tries < 5; tries++) {
    await tab.playMoves(page, 'd');
    await tab.whenSaved(page);
  }
  expect(await page.evaluate(() => window.connections.size)).toBe(1);
  expect(Object.values(await database(page)).map(({ moves }) => moves)).toContain('');
});
