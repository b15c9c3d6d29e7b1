import { cp, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SITE } from '../../../src/tools/browser/server.js';
import { useApp } from '../../support/app.js';
import { pollAhead } from '../../support/clock.js';
import * as tab from '../../support/page.js';
import { expectSaid, openSettings } from '../../support/screens.js';

const app = useApp();

async function openCached(query) {
  const page = await app.open(query, { serviceWorkers: 'allow' });
  await tab.whenOffline(page);
  return page;
}
const WITH_WORKER = { serviceWorkers: 'allow' };

test('says when it is ready to work offline', async () => {
  const page = await app.open('?deal=1', { serviceWorkers: 'allow' });
  // Good news waits until the bar is free.
  await tab.playMoves(page, 'd d d d');
  await expectSaid(page, 'Ready to play offline');
  await app.site.stop();
  await tab.reload(page);
  expect(await tab.stateOf(page)).toMatchObject({ deal: 1 });
});

test('a first visit that never chose a game works offline too', async () => {
  const page = await (await app.newContext({ serviceWorkers: 'allow' })).newPage();
  await page.goto(app.site.url);
  await tab.whenOffline(page);
  await app.site.stop();

  await page.reload();
  await page.getByRole('button', { name: 'Solitaire' }).click();
  await tab.whenReady(page);
  expect(await tab.stateOf(page)).toMatchObject({ moves: [], status: 'playing' });
});

test('with the server stopped it reloads, deals, and a Winnable deal is won by hints', async () => {
  const page = await openCached('?deal=1');
  await tab.playMoves(page, 'd d');
  await tab.whenSaved(page);
  await app.site.stop();

  await tab.reload(page);
  expect(await tab.stateOf(page)).toEqual({ deal: 1, moves: ['d', 'd'], status: 'playing' });

  const { deal, status, verdicts } = await tab.gameOf(page).evaluate(async (game) => {
    await game.newDeal();
    const verdicts = new Set();
    for (let hint = await game.hint(); hint.move; hint = await game.hint()) {
      verdicts.add(hint.verdict);
      game.play(hint.move);
    }
    return { deal: game.deal, status: game.status, verdicts: [...verdicts] };
  });
  expect({ status, verdicts }, `deal ${deal}`).toEqual({ status: 'won', verdicts: ['won'] });
  expect(page.workers()).toHaveLength(1);
});

test('every file that loads lazily is there offline, on the very first visit', async () => {
  const page = await openCached('?deal=1');
  await app.site.stop();

  const files = await readdir(join(SITE, 'assets'));
  expect(files).toContainEqual(expect.stringMatching(/^deals-.*\.bin$/));
  expect(await tab.failedFetches(page, files)).toEqual([]);
});

test('a link opens offline, however it is written', async () => {
  const page = await openCached('?deal=1');
  await app.site.stop();
  const links = { 7: '?deal=7', 8: 'index.html?deal=8', 9: '?from=mail&deal=9#top' };
  for (const [deal, link] of Object.entries(links)) {
    await page.goto(app.site.url + link);
    await tab.whenReady(page);
    expect(await tab.stateOf(page)).toMatchObject({ deal: Number(deal) });
  }
});

test('asks for nothing outside its own sub-path', async () => {
  const context = await app.newContext({ serviceWorkers: 'allow' });
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  const page = await tab.openApp(context, `${app.site.url}?deal=1`);
  await tab.whenOffline(page);
  await tab.gameOf(page).evaluate((game) => game.newDeal().then(() => game.hint()));

  asked.push(...app.site.requests.map((path) => app.site.origin + path));
  expect(asked).toContain(`${app.site.url}sw.js`);
  expect(asked.filter((url) => !url.startsWith(app.site.url))).toEqual([]);
});

test('leaves the site’s other pages to the server', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'kings-corner-site-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(SITE, folder, { recursive: true });
  await writeFile(join(folder, 'other.html'), '<title>Another page</title>');
  app.site.swap(folder);

  const page = await openCached('?deal=1');
  await page.goto(`${app.site.url}other.html`);
  expect(await page.title()).toBe('Another page');
});

test('a killed tab resumes with its undo history', async () => {
  const page = await openCached('?deal=1');
  await tab.playMoves(page, 'd d d d');
  await tab.gameOf(page).evaluate((game) => game.undo());
  await tab.whenSaved(page);
  await app.site.stop();
  await tab.killTab(page);

  const resumed = await tab.openApp(page.context(), app.site.url);
  expect(await tab.stateOf(resumed)).toMatchObject({ deal: 1, moves: ['d', 'd', 'd'] });
  const counts = await tab.gameOf(resumed).evaluate((game) => {
    const counts = [];
    while (game.redo()) counts.push(game.moves.length);
    while (game.undo()) counts.push(game.moves.length);
    return counts;
  });
  expect(counts).toEqual([4, 3, 2, 1, 0]);
});

test('a cache that has lost its files, or holds a wrong one, is mended by one visit', async () => {
  const page = await app.open('?deal=1', WITH_WORKER);
  await (await openSettings(page)).getByText('Works offline').waitFor();
  await page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = await (await caches.open(name)).keys();
    await caches.delete(name);
    const worker = requests.find(({ url }) => url.includes('assets/worker'));
    await (await caches.open(name)).put(worker, await fetch('index.html'));
  });
  await tab.reload(page);
  await (await openSettings(page)).getByText('Works offline').waitFor();
  await app.site.stop();
  await tab.reload(page);
  expect(await tab.gameOf(page).evaluate((game) => game.hint())).toHaveProperty('verdict', 'won');
  expect(page.workers()).toHaveLength(1);
});

test('a first install that fails on one file is tried again, and Settings follows', async () => {
  app.site.refuse(/icon-512/);
  const page = await app.open('?deal=1', { ...WITH_WORKER, fakeClock: true });
  await expect.poll(() => app.site.requests.join()).toMatch('icon-512');
  const settings = await openSettings(page);
  await settings.getByText('Not ready for offline play').waitFor();
  app.site.refuse();
  await pollAhead(page, () => settings.getByText('Works offline').count()).toBe(1);
});
