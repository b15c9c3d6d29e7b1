// What happens when a file that the app loads late does not come.
import { rm } from 'node:fs/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { serveBroker } from '../../../src/tools/relay/serve.ts';
import { useApp } from '../../support/app.js';
import { pollAhead, skipPause } from '../../support/clock.js';
import { readFixture } from '../../support/data.js';
import { eachLateFileOnce, isLate } from '../../support/late-files.js';
import { writeNextVersion, runsNextVersion } from '../../support/next-version.js';
import * as tab from '../../support/page.js';
import { newPhone, openTable } from '../../support/phones.js';
import { barOf, buttonOf, dialogOf, expectSaid, openMenu, press } from '../../support/screens.js';

const app = useApp();
const HURRIED = { fakeClock: true };
const LINK = readFixture('link-v1');
const POSITION = { deal: LINK.deal, moves: LINK.moves.split(' ') };

const expectNotSaid = (page, words) =>
  expect.poll(() => barOf(page).innerText()).not.toMatch(words);

describe('when each fails once,', () => {
  test('the bot moves, the language and the menu come, and the app is kept offline', async () => {
    app.site.refuse(eachLateFileOnce());
    const page = await app.open('?game=family&deal=1', {
      ...HURRIED,
      serviceWorkers: 'allow',
      locale: 'de',
    });
    await pollAhead(page, () => tab.movesOf(page)).toContain('p');
    await press(page, /^Start$/);
    await buttonOf(dialogOf(page), /Statistik/).waitFor();
    await tab.whenOffline(page);
  });

  test('a position is opened', async () => {
    app.site.refuse(eachLateFileOnce());
    const page = await app.open(LINK.query);
    await expect.poll(() => tab.stateOf(page)).toMatchObject(POSITION);
    await expect.poll(() => page.url()).toBe(app.site.url);
  });
});

describe('while they keep failing,', () => {
  test('the other game is playable, and the link waits in the address for its own', async () => {
    app.site.refuse(isLate);
    const page = await app.open('?game=family&deal=1', HURRIED);
    await expectSaid(page, 'Part of the game did not load');
    expect(await tab.gameOf(page).evaluate((game) => game.game)).toBe('solitaire');
    expect(page.url()).toContain('?game=family&deal=1');

    app.site.refuse();
    await skipPause(page);
    await expect.poll(() => page.url()).toBe(app.site.url);
    expect(await tab.gameOf(page).evaluate(({ game, deal }) => [game, deal])).toEqual([
      'family',
      1,
    ]);
    await expectNotSaid(page, 'did not load');
  });

  test('a position stays in the address, so a reload opens it', async () => {
    app.site.refuse(isLate);
    const page = await app.open(LINK.query);
    await expectSaid(page, 'Part of the game did not load');
    expect(page.url()).toBe(app.site.url + LINK.query);
    await page.goto('about:blank');
    app.site.refuse();
    await page.goBack();
    await tab.whenReady(page);
    await expect.poll(() => tab.stateOf(page)).toMatchObject(POSITION);
  });

  test('an invitation stays in the address until its guest has a seat', async () => {
    const broker = await serveBroker();
    onTestFinished(() => broker.stop());
    const invitation = await openTable(await newPhone(app, broker.url), { seats: 'Ann, Bob' });
    app.site.refuse(isLate);
    const guest = await newPhone(app, broker.url, `#table=${invitation}`);
    await expectSaid(guest, 'Part of the game did not load');
    expect(guest.url()).toContain(invitation);

    app.site.refuse();
    await press(dialogOf(guest), 'I am Bob');
    await expect
      .poll(() => guest.evaluate(() => [history.state, location.hash]))
      .toEqual([null, '']);
    expect(await dialogOf(guest).count()).toBe(0);
  });

  test('a bot’s thinking is tried again, and that is said until it comes', async () => {
    const page = await app.open('?game=family&deal=3', HURRIED);
    app.site.refuse(isLate);
    await page.evaluate(() => document.querySelector('kc-game').setAttribute('deal', 1));
    await expectSaid(page, 'did not load');
    expect(await tab.movesOf(page)).not.toContain('p');
    app.site.refuse();
    await skipPause(page);
    await expectNotSaid(page, 'did not load');
    await pollAhead(page, () => tab.movesOf(page)).toContain('p');
  });

  test('with no network it blames the connection, until that is back', async () => {
    const page = await app.open('?deal=1', HURRIED);
    await app.site.stop();
    await press(page, 'Menu');
    await expectSaid(page, 'Check the connection');
    await app.site.start();
    await skipPause(page);
    await expectNotSaid(page, 'did not load');
    await openMenu(page);
  });
});

test('a page whose files a new version has replaced offers a reload, and keeps its game', async () => {
  const next = await writeNextVersion();
  onTestFinished(() => rm(next, { recursive: true }));
  const page = await app.open('?deal=1');
  await tab.playMoves(page, 'd d');
  app.site.swap(next);
  await press(page, 'Menu');
  await Promise.all([page.waitForEvent('load'), press(barOf(page), 'Reload')]);
  await tab.whenReady(page);
  expect(await runsNextVersion(page)).toBe(true);
  expect(await tab.stateOf(page)).toMatchObject({ deal: 1, moves: ['d', 'd'] });
});
