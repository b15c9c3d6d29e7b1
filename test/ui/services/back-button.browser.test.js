import { describe, expect, test } from 'vitest';
import { PHONE } from '../../../src/tools/browser/launch.js';
import { useApp } from '../../support/app.js';
import { expectAccessible } from '../../support/axe.js';
import { database } from '../../support/database.js';
import * as tab from '../../support/page.js';
import { RELEASED_BACKUP, importFile } from '../../support/records-page.js';
import { keyOf, openWith, recordOf, savesWith } from '../../support/saves.js';
import { buttonOf, chooseSettings, dialogOf, openFromMenu, press } from '../../support/screens.js';

const app = useApp();
const solitaire = (fields) => recordOf({ game: 'solitaire', deal: 1, ...fields });
const shows = (page, text) => page.getByText(text).first().waitFor();

describe('the New dialog', () => {
  test('asks what to do with the deal that is on the table', async () => {
    const page = await app.open('?deal=1');
    await tab.playMoves(page, 'd');
    for (const [answer, moves] of [
      ['Go on', ['d']],
      ['Start again', []],
    ]) {
      await press(page, /^New$/);
      await page.getByLabel('Play a deal by number').fill('1');
      await page.keyboard.press('Enter');
      await press(dialogOf(page), answer);
      await expect.poll(() => tab.movesOf(page)).toEqual(moves);
    }
  });

  test('tells two games of one deal apart, and removes one, with undo', async () => {
    const [one, two] = ['d', 'cn'].map((moves) => solitaire({ id: `1-${moves}`, moves }));
    const others = { [keyOf(one)]: one, [keyOf(two)]: two };
    const page = await openWith(app, { ...savesWith(solitaire({ deal: 2 })), ...others });
    const games = dialogOf(page).getByRole('button', { name: /^Deal 1 1 move.*\d:\d\d/ });
    await press(page, /^New$/);
    await games.filter({ has: page.getByRole('img', { name: '6 of hearts' }) }).waitFor();
    expect(await games.count()).toBe(2);
    await expectAccessible(page);
    await press(page, 'Remove this game');
    await expect.poll(() => games.count()).toBe(1);
    await press(dialogOf(page), 'Undo');
    await expect.poll(() => games.count()).toBe(2);
    await press(page, 'Remove this game');
    await tab.whenSaved(page);
    await tab.reload(page);
    await press(page, /^New$/);
    await expect.poll(() => games.count()).toBe(1);
  });
});

describe('Back', () => {
  test('leads from a replay to the history, and from there to the table', async () => {
    const page = await app.open('?deal=4', PHONE);
    await importFile(page, RELEASED_BACKUP);
    await openFromMenu(page, 'Statistics and history');
    await press(page, 'Won · Deal 900005');
    await shows(page, 'Move 0 of');
    await page.goBack();
    await page.getByRole('dialog', { name: 'Statistics' }).waitFor();
    await page.goBack();
    await dialogOf(page).waitFor({ state: 'detached' });
  });

  test('is never pressed for the player by a reload that overtook a dialog', async () => {
    const page = await app.open('?deal=4', PHONE);
    // What the browser keeps when a dialog opens while the page is already reloading.
    await page.evaluate(() => history.replaceState(1, ''));
    await tab.reload(page);
    await page.waitForFunction(() => history.state === null);
    expect(page.url()).toBe(app.site.url);
  });

  test('has no entry of the app’s own on a first visit', async () => {
    const page = await (await app.newContext()).newPage();
    // Every look that Playwright takes at a page counts as a gesture, so the page has to speak up.
    await page.addInitScript(() =>
      setInterval(() => {
        const game = document.querySelector('kc-game');
        if (game?.shadowRoot?.querySelector('[exportparts=dialog]')) console.log('started');
      }, 20),
    );
    const started = page.waitForEvent('console', (message) => message.text() === 'started');
    await Promise.all([started, page.goto(app.site.url)]);
    await page.goBack();
    expect(page.url()).toBe('about:blank');
  });
});

test('an export goes to the share sheet, and is not called done if that is closed', async () => {
  const page = await openWith(app, savesWith(solitaire({ moves: 'd' })), () => {
    const answers = [
      Promise.reject.bind(Promise, new DOMException('', 'AbortError')),
      async () => {},
    ];
    navigator.canShare = () => true;
    navigator.share = ({ files }) => ((window.shared = files[0]), answers.shift()());
  });
  await openFromMenu(page, 'Back up or restore');
  await press(page, 'Export a file');
  await shows(page, 'Nothing was exported.');
  await press(page, 'Export a file');
  await shows(page, 'Exported 1 game');
  expect(JSON.parse(await page.evaluate(() => window.shared.text())).games).toHaveLength(1);
});

test('the calendar’s days and month belong together in a Persian browser', async () => {
  const context = await app.newContext({ locale: 'fa-IR', timezoneId: 'UTC' });
  await context.clock.setFixedTime('2026-03-10T12:00Z');
  const page = await tab.openApp(context, `${app.site.url}?deal=1`);
  await openFromMenu(page, 'Daily deal');
  await page.getByRole('heading', { name: 'March 2026' }).waitFor();
  expect(await buttonOf(page, /March 10, 2026/).innerText()).toBe('10');
  await press(page, /March 9, 2026/);
  await shows(page, 'Daily, Mar 9');
});

test('sounds that the browser held back are dropped', async () => {
  const context = await app.newContext();
  await context.addInitScript(() => {
    const allowed = new Promise((allow) => (window.allow = allow));
    Object.assign(window, { asked: 0, notes: 0 });
    AudioContext.prototype.resume = () => (window.asked++, allowed);
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await context.clock.install();
  const page = await tab.openApp(context, `${app.site.url}?deal=1`);
  await chooseSettings(page, { Sound: true });
  await tab.playMoves(page, 'd d d');
  await page.waitForFunction(() => window.asked === 4);
  await context.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => window.allow());
  await tab.playMoves(page, 'd');
  await expect.poll(() => page.evaluate(() => [window.asked, window.notes])).toEqual([5, 1]);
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
