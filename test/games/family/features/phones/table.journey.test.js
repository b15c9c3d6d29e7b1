import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { SITE } from '../../../../../src/tools/browser/server.js';
import { serveBroker } from '../../../../../src/tools/relay/serve.ts';
import { startServer } from '../../../../../src/tools/server/server.ts';
import { axeViolations } from '../../../../support/axe.js';
import { useHost } from '../../../../support/host.js';
import * as tab from '../../../../support/page.js';
import { joinTable, moveOf, newPhone, openTable, playUpTo } from '../../../../support/phones.js';
import { sameDeals, whenAll, whenPersonMoves } from '../../../../support/phones.js';
import {
  buttonOf,
  dialogOf,
  expectSaid,
  openFromMenu,
  press,
} from '../../../../support/screens.js';

const site = useHost();
const { app } = site;
let broker;
beforeAll(async () => (broker = await serveBroker()) && undefined);
afterAll(() => broker.stop());

test('from set-up to a seat given away and taken back, on the server of `npm start`', async () => {
  const server = await startServer({ folder: SITE, host: '127.0.0.1', port: 0 });
  onTestFinished(server.stop);
  const host = await tab.openApp(await app.newContext(), `${server.url}?game=family`);
  const asked = [];
  host.on('request', (request) => asked.push(request.url()));
  await host.evaluate(sameDeals);
  await press(host, 'New');
  const onPhones = host.getByRole('switch', { name: 'Each on their own phone' });
  await onPhones.waitFor();
  expect(asked.filter((url) => /wire|relay/.test(url))).toEqual([]);
  await onPhones.check();
  await host.getByText('Play a deal by number').waitFor({ state: 'detached' });
  await press(host, 'Open the table');
  await host.getByRole('img', { name: 'QR code' }).waitFor();
  expect(await axeViolations(host)).toEqual([]);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [1440, 900],
  ]) {
    await host.setViewportSize({ width, height });
    const start = await buttonOf(dialogOf(host), 'Start now').boundingBox();
    expect(start.y + start.height).toBeLessThanOrEqual(height);
  }
  const link = await host.getByRole('textbox', { name: 'Link' }).inputValue();

  const device = await app.newContext();
  let guest = await tab.openApp(device, link);
  await guest.getByLabel('your name').fill('<b>Bo</b>');
  expect(await axeViolations(guest)).toEqual([]);
  await guest.getByLabel('your name').press('Enter');
  await dialogOf(host).waitFor({ state: 'detached' });
  await host.locator('kc-seat').getByText('<b>Bo</b>').waitFor();
  await guest.waitForFunction(() => !location.hash);
  expect(await dialogOf(guest).count()).toBe(0);

  await playUpTo(host, Infinity);
  await tab.whenSaved(guest);
  await guest.close();
  await expectSaid(host, '<b>Bo</b> is away');
  await playUpTo(host, 0);
  const before = await tab.movesOf(host);
  await press(host, 'Seats');
  await press(host.getByRole('group', { name: '<b>Bo</b>' }), 'Give to a bot');
  await expect.poll(async () => (await tab.movesOf(host)).length).toBeGreaterThan(before.length);

  guest = await tab.openApp(device, link);
  await expectSaid(guest, 'A bot is playing for <b>Bo</b>');
  await buttonOf(guest, 'Take seat').click();
  await host.getByRole('group', { name: '<b>Bo</b>' }).getByText('Joined').waitFor();

  const other = await tab.openApp(await app.newContext(), link);
  await press(other, 'I am <b>Bo</b>');
  await other.getByText('That phone would lose the seat').waitFor();
  await press(other, 'Play on this phone');
  await expectSaid(guest, 'You have no seat');
});

test('a phone acts only on its own turn, and undo stays within it', async () => {
  const phones = await Promise.all([0, 1].map(() => newPhone(app, broker.url)));
  const invitation = await openTable(phones[0], { seats: 'Ann, Bob', rules: 'must-play' });
  await joinTable(phones[1], invitation);
  let mover, other, move;
  do {
    [mover, other] = await whenPersonMoves(phones);
    move = await moveOf(mover);
    const tried = await tab.askGame(
      other,
      async (game, text) => [game.play(text), game.undo(), (await game.hint()).move],
      move,
    );
    expect(tried).toEqual([false, false, null]);
    expect(await tab.askGame(mover, (game) => game.undo())).toBe(false);
    await tab.playMoves(mover, move);
    await whenAll(phones, () => true);
  } while (move.length === 1);
  const { length } = await tab.movesOf(mover);
  await buttonOf(mover, 'Undo').click();
  await whenAll(phones, ({ moves }) => moves.length === length - 1);
});

test('a phone that missed the end of a game comes back to the next, with no empty score sheet', async () => {
  const [ann, bob] = await Promise.all([0, 1].map(() => newPhone(app, broker.url)));
  await joinTable(bob, await openTable(ann, { seats: 'Ann, Bob', target: 'quick' }));
  await tab.whenSaved(bob);
  await bob.goto('about:blank');
  await openFromMenu(ann, 'Phones and seats');
  await press(ann.getByRole('group', { name: 'Bob' }), 'Give to a bot');
  await tab.askGame(ann, (game) => game.closeDialog());
  await playUpTo(ann, Infinity);
  await whenAll([ann], ({ status }) => status !== 'playing');
  await playUpTo(ann, 0);
  await press(dialogOf(ann), 'Play again');
  await whenAll([ann], ({ status }) => status === 'playing');

  await bob.goto(`${app.site.url}?game=family`);
  await tab.whenReady(bob);
  await whenAll([ann, bob], ({ status }) => status === 'playing');
  await buttonOf(bob, 'Take seat').click();
  await buttonOf(bob, 'Take seat').waitFor({ state: 'detached' });
  expect(await dialogOf(bob).count()).toBe(0);
});

test('an embedded game comes back to its table after a reload, whatever its attributes name', async () => {
  const page = await site.open(
    `<kc-game deal="1" seats="Ann, Bob" relay="${broker.url}"></kc-game>`,
  );
  expect(app.site.requests.join()).not.toContain('phones');
  await tab.askGame(page, (game) => game.openTable());
  await tab.whenSaved(page);
  await tab.reload(page);
  await expectSaid(page, 'Waiting for 1 more player');
  await press(page, 'Invite');
  await press(page, 'Start now');
  await openFromMenu(page, 'Score sheet');
  await page.getByRole('columnheader', { name: 'Bob' }).waitFor();
  await openFromMenu(page, 'New players');
  await buttonOf(page, 'Join with an invitation').click();
  await page.getByLabel('Paste the invitation').waitFor();
});

test('a wake lock that was refused is asked for again at the next tap', async () => {
  const page = await newPhone(app, broker.url);
  await page.evaluate(() => {
    window.asked = 0;
    navigator.wakeLock.request = async () => {
      if (window.asked++ === 0) throw new DOMException('Not touched yet', 'NotAllowedError');
      return Object.assign(new EventTarget(), { release() {} });
    };
  });
  await openTable(page, { seats: 'Ann, Bob' });
  const asked = () => page.evaluate(() => window.asked);
  expect(await asked()).toBe(1);
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(195, 20);
  expect(await asked()).toBe(2);
});
