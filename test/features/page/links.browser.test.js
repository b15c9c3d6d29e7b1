import { describe, expect, test } from 'vitest';
import { useApp } from '../../support/app.js';
import * as tab from '../../support/page.js';
import { dialogOf } from '../../support/screens.js';
import { IN_PROGRESS, openWithMoves } from '../../support/in-progress.js';

const app = useApp();

async function follow(page, link) {
  await page.goto(app.site.url + link);
  await tab.whenReady(page);
}

describe('a link', () => {
  test.each([
    ['42', 42],
    ['%2342', 42],
    ['+1,234', 1234],
  ])('?deal=%s opens deal %i', async (text, deal) => {
    const page = await app.open(`?deal=${text}`);
    expect(await tab.stateOf(page)).toMatchObject({ deal, moves: [] });
  });

  test('is dropped from the address, so that a reload resumes what is being played', async () => {
    const page = await app.open('?game=solitaire&from=mail&deal=999999#top');
    await expect.poll(() => page.url()).toBe(`${app.site.url}?from=mail#top`);

    await tab.gameOf(page).evaluate((game) => game.newDeal());
    await tab.playMoves(page, 'd');
    await tab.whenSaved(page);
    const playing = await tab.stateOf(page);
    await tab.reload(page);
    expect(await tab.stateOf(page)).toEqual(playing);
  });

  test.each(['?deal=5', '?game=solitaire'])('%s resumes the game in progress', async (link) => {
    const page = await openWithMoves(app);
    await follow(page, link);
    expect(await tab.stateOf(page)).toEqual(IN_PROGRESS);
  });

  test.each(['0', '1000000', 'abc'])(
    '?deal=%s names the range and keeps the game',
    async (text) => {
      const page = await openWithMoves(app);
      await follow(page, `?deal=${text}`);
      await page
        .getByText(/1 to 999,999/)
        .first()
        .waitFor();
      expect(await tab.stateOf(page)).toEqual(IN_PROGRESS);
    },
  );
});

/** Runs in the page. Writes are slow, and the reload at `ready` ends those that are still open. */
function reloadWhenReady() {
  if (sessionStorage.reloaded) return;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    // A transaction stays open for as long as it is asked something.
    const keepOpen = (times) => {
      if (sessionStorage.reloaded) this.transaction.abort();
      else if (times) this.count().onsuccess = () => keepOpen(times - 1);
    };
    const request = put.call(this, value, key);
    this.count().onsuccess = () => keepOpen(200);
    return request;
  };
  addEventListener('DOMContentLoaded', async () => {
    await customElements.whenDefined('kc-game');
    await document.querySelector('kc-game').ready;
    sessionStorage.reloaded = true;
    // Without the link, only the save can lead back to the game.
    history.replaceState(null, '', location.pathname);
    location.reload();
  });
}

test('a reload straight after `ready` finds the game, however slow the first save is', async () => {
  const page = await (await app.newContext()).newPage();
  await page.addInitScript(reloadWhenReady);
  await page.goto(`${app.site.url}?deal=4`, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByType('navigation')[0].type === 'reload');
  await tab.whenReady(page);
  expect(await tab.stateOf(page)).toEqual({ deal: 4, moves: [], status: 'playing' });
  expect(await dialogOf(page).count()).toBe(0);
});

test('the browser’s bars and the page follow the table’s colour', async () => {
  const page = await app.open('?deal=1');
  const colors = await tab.gameOf(page).evaluate((game) => {
    game.dispatchEvent(new CustomEvent('kc-theme', { detail: { color: 'rgb(1, 2, 3)' } }));
    const metas = [...document.getElementsByName('theme-color')].map((meta) => meta.content);
    return [getComputedStyle(document.documentElement).backgroundColor, ...metas];
  });
  expect(colors).toEqual(Array(3).fill('rgb(1, 2, 3)'));
});
