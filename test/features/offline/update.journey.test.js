import { cp, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { useApp } from '../../support/app.js';
import { isLate } from '../../support/late-files.js';
import { writeNextVersion, runsNextVersion } from '../../support/next-version.js';
import * as tab from '../../support/page.js';
import { openSettings, press } from '../../support/screens.js';
import { SITE } from '../../../src/tools/browser/server.js';

const app = useApp();
let nextSite;
let oldScripts;

beforeAll(async () => {
  nextSite = await writeNextVersion();
  oldScripts = (await readdir(join(SITE, 'assets'))).filter((name) => name.endsWith('.js'));
});
afterAll(() => rm(nextSite, { recursive: true }));

async function openCached(context, url) {
  const page = await tab.openApp(context, url);
  await tab.whenOffline(page);
  return page;
}

async function firstVisit() {
  const context = await app.newContext({ serviceWorkers: 'allow' });
  const page = await openCached(context, `${app.site.url}?deal=1`);
  await tab.playMoves(page, 'd d');
  await tab.whenSaved(page);
  return page;
}

const updateButton = (page) => page.getByRole('button', { name: 'Update', exact: true });

const returnTo = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Publishes the next version, and has the player return to the tab. */
async function release(page) {
  app.site.swap(nextSite);
  await returnTo(page);
  await updateButton(page).waitFor();
}

/** Has the browser fetch the new version, and resolves to how that ended. */
const download = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener('updatefound', resolve));
    void registration.update();
    await found;
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });

async function accept(page, button = updateButton(page)) {
  await Promise.all([page.waitForEvent('load'), button.click()]);
  await tab.whenReady(page);
  expect(await runsNextVersion(page)).toBe(true);
}

test('a new version waits until the player accepts it, even over a reload, and the game goes on', async () => {
  const page = await firstVisit();
  await release(page);
  await tab.reload(page);
  await page.keyboard.press('d');
  expect(await runsNextVersion(page)).toBe(false);

  await app.site.stop();
  await accept(page);
  expect(await tab.stateOf(page)).toMatchObject({ deal: 1, moves: ['d', 'd', 'd'] });
});

test('accepting in one tab neither reloads nor breaks another, and both games are kept', async () => {
  const first = await firstVisit();
  const second = await openCached(first.context(), `${app.site.url}?deal=2`);
  await tab.playMoves(second, 'd');
  await release(second);
  await accept(first);
  expect(await tab.stateOf(first)).toMatchObject({ deal: 1, moves: ['d', 'd'] });

  await app.site.stop();
  expect(await tab.gameOf(second).evaluate((game) => game.hint())).toHaveProperty('verdict', 'won');
  expect(await tab.failedFetches(second, oldScripts)).toEqual([]);
  expect(await runsNextVersion(second)).toBe(false);
  await tab.playMoves(second, 'd d');

  await accept(second, (await openSettings(second)).getByRole('button', { name: 'Update' }));
  expect(await tab.stateOf(second)).toMatchObject({ deal: 2, moves: ['d', 'd', 'd'] });
});

test('the old version’s files are deleted, and nobody else’s', async () => {
  const page = await firstVisit();
  const context = page.context();
  await page.evaluate(async () => (await caches.open('blog')).put('/post', new Response('Hello')));
  // One copy's address begins with the other's, which is what a careless match trips over.
  const copy = `${app.site.url}copy/`;
  app.site.swap(SITE, new URL(copy).pathname);
  const neighbour = await openCached(context, `${copy}?deal=1`);
  await neighbour.getByText('Ready to play offline').first().waitFor();

  await release(page);
  // What the two versions share is not downloaded again.
  expect(app.site.requests.filter((path) => /corner\/icon-512/.test(path))).toHaveLength(1);
  await app.site.stop();
  await accept(page);
  await expect.poll(() => tab.failedFetches(page, oldScripts)).toEqual(oldScripts);

  await tab.reload(page);
  await tab.reload(neighbour);
  expect(await runsNextVersion(neighbour)).toBe(false);
  expect(await tab.failedFetches(neighbour, oldScripts)).toEqual([]);
  expect(await page.evaluate(async () => (await caches.match('/post')).text())).toBe('Hello');
});

test('an old version that is slow to tidy up deletes nothing of the next', async () => {
  const page = await firstVisit();
  const [oldWorker] = page.context().serviceWorkers();
  await oldWorker.evaluate(() => {
    const resumed = new Promise((resolve) => (globalThis.resume = resolve));
    for (const { prototype } of [Cache, CacheStorage]) {
      const { keys } = prototype;
      prototype.keys = function () {
        globalThis.isHeld = true;
        return resumed.then(() => keys.call(this));
      };
    }
  });
  await returnTo(page);
  await expect.poll(() => oldWorker.evaluate('globalThis.isHeld')).toBe(true);
  // That return also looked for an update. The next look would join it, and get its old answer.
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await release(page);
  await app.site.stop();
  await oldWorker.evaluate('resume()');

  await accept(page);
  expect(await tab.failedFetches(page, await readdir(join(nextSite, 'assets')))).toEqual([]);
});

test('a download that breaks off, or has a stale page or a wrong script, is offered only once it is right', async () => {
  const page = await firstVisit();
  const mixed = await mkdtemp(join(tmpdir(), 'kings-corner-mixed-'));
  onTestFinished(() => rm(mixed, { recursive: true }));
  app.site.swap(mixed);
  await cp(nextSite, mixed, { recursive: true });
  const script = `assets/${oldScripts[0].replace('.js', '-next.js')}`;
  for (const wrong of ['index.html', script])
    await cp(join(SITE, 'index.html'), join(mixed, wrong));
  app.site.refuse(isLate);
  expect(await download(page)).toBe('redundant');
  app.site.refuse();
  expect(await download(page)).toBe('redundant');
  await cp(join(nextSite, script), join(mixed, script));
  expect(await download(page)).toBe('redundant');
  expect(await updateButton(page).count()).toBe(0);
  await release(page);
  await app.site.stop();
  await accept(page);
});

test('while saving fails, an update asks first', async () => {
  const page = await firstVisit();
  await release(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full', 'QuotaExceededError');
    };
  });
  await tab.playMoves(page, 'd');
  await press(await openSettings(page), 'Update');
  await page.getByRole('dialog', { name: 'Your latest moves are not saved' }).waitFor();
  await press(page, 'Later');
  expect(await runsNextVersion(page)).toBe(false);
  expect(await tab.movesOf(page)).toEqual(['d', 'd', 'd']);
});
