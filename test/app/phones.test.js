import mqtt from 'mqtt';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { readInvitation } from '../../src/relay/invitation.ts';
import { topicOf } from '../../src/relay/protocol.ts';
import { sealOf } from '../../src/relay/wire/seal.ts';
import { freePort } from '../../src/tools/browser/server.js';
import { serveBroker } from '../../src/tools/relay/serve.ts';
import { axeViolations } from '../support/axe.js';
import { useHost } from '../support/host.js';
import * as tab from '../support/page.js';
import { inGame, newPhone, openTable, playUpTo } from '../support/phones.js';
import { playWholeMatch, sameDeals, whenAll, whenPersonMoves } from '../support/phones.js';
import { buttonOf, dialogOf, expectSaid, openFromMenu, press } from '../support/screens.js';

const site = useHost();
const { app } = site;
let broker;
beforeAll(async () => (broker = await serveBroker()) && undefined);
afterAll(() => broker.stop());

const joinFault = (page, invitation) =>
  inGame(page, (game, code) => game.joinTable(code).catch((error) => error.code), invitation);

test('three phones play a whole match, which is then in each one’s history', async () => {
  for (const phone of await playWholeMatch(app, broker.url)) {
    const results = await inGame(phone, async (game) => {
      await game.saved;
      const games = await game.services.controller.saves.games('family');
      return games
        .filter(({ result }) => result)
        .map(({ hands, phones }) => [hands.length, phones]);
    });
    expect(results).toEqual([[1, undefined]]);
  }
});

test('from set-up to a seat given away and taken back, on the server of `npm start`', async () => {
  const server = await preview({ preview: { port: await freePort() }, logLevel: 'silent' });
  onTestFinished(() => server.close());
  expect(server.resolvedUrls.network).toEqual([]);
  const host = await tab.openApp(
    await app.newContext(),
    `${server.resolvedUrls.local[0]}?game=family`,
  );
  const asked = [];
  host.on('request', (request) => asked.push(request.url()));
  await host.evaluate(sameDeals);
  await press(host, 'New');
  await host.getByRole('switch', { name: 'Each on their own phone' }).check();
  await host.getByLabel('Play a deal by number').waitFor({ state: 'detached' });
  expect(asked.filter((url) => /wire|relay/.test(url))).toEqual([]);
  await press(host, 'Open the table');
  await host.getByRole('img', { name: 'QR code' }).waitFor();
  expect(await axeViolations(host)).toEqual([]);
  const link = await host.getByRole('textbox', { name: 'Link' }).inputValue();

  const device = await app.newContext();
  let guest = await tab.openApp(device, link);
  await guest.getByLabel('Your name').fill('<b>Bo</b>');
  await press(guest, 'Done');
  await dialogOf(host).waitFor({ state: 'detached' });
  await host.locator('kc-seat').getByText('<b>Bo</b>').waitFor();
  await guest.waitForFunction(() => !history.state);
  expect([await dialogOf(guest).count(), new URL(guest.url()).hash]).toEqual([0, '']);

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

  await press(guest, 'New');
  await dialogOf(guest).getByText('takes you away from the shared table').waitFor();
});

test('a phone acts only on its own turn, and undo stays within it', async () => {
  const phones = await Promise.all([0, 1].map(() => newPhone(app, broker.url)));
  const invitation = await openTable(phones[0], { seats: 'Ann, Bob', rules: 'must-play' });
  await inGame(phones[1], (game, code) => game.joinTable(code), invitation);
  const legal = (page) => inGame(page, (game) => game.services.controller.session.scene.moves);
  let mover, other, move;
  do {
    [mover, other] = await whenPersonMoves(phones);
    [move] = await legal(mover);
    const tried = await inGame(
      other,
      async (game, text) => [game.play(text), game.undo(), (await game.hint()).move],
      move,
    );
    expect(tried).toEqual([false, false, null]);
    expect(await inGame(mover, (game) => game.undo())).toBe(false);
    await tab.playMoves(mover, move);
    await whenAll(phones, () => true);
  } while (move.length === 1);
  const { length } = await tab.movesOf(mover);
  await buttonOf(mover, 'Undo').click();
  await whenAll(phones, ({ moves }) => moves.length === length - 1);
});

test('each thing that can go wrong on the way to a table says what to do', async () => {
  const [host, guest] = await Promise.all([0, 1].map(() => newPhone(app, broker.url, '?deal=1')));
  await tab.playMoves(guest, 'd');
  const invitation = await openTable(host, { seats: 'Ann, easy' });
  await guest.goto(`${app.site.url}#table=${invitation.slice(0, -9)}`);
  await guest.getByText('That invitation is cut off').waitFor();
  await guest.getByLabel('Paste the invitation').fill(invitation);
  await press(guest, 'Join');
  await guest.getByText('That table is full').waitFor();

  const seal = sealOf(readInvitation(invitation).secret);
  const newer = await mqtt.connectAsync(broker.url);
  const message = Buffer.from(seal.close('{"version":2}'));
  await newer.publishAsync(topicOf(seal.table, 5), message, { retain: true, qos: 1 });
  await newer.endAsync();
  await expectSaid(host, 'has a newer version');
  expect(await joinFault(guest, invitation)).toBe('newer');

  await guest.context().unrouteAll();
  expect(await joinFault(guest, invitation)).toBe('noRelay');
  await inGame(
    guest,
    (game, url) => game.setAttribute('relay', url),
    `ws://127.0.0.1:${await freePort()}`,
  );
  expect(await joinFault(guest, invitation)).toBe('noAnswer');
  expect(await tab.stateOf(guest)).toMatchObject({ deal: 1, moves: ['d'] });
});

test('an embedded game comes back to its table after a reload, whatever its attributes name', async () => {
  const page = await site.open(
    `<kc-game deal="1" seats="Ann, Bob" relay="${broker.url}"></kc-game>`,
  );
  expect(app.site.requests.join()).not.toContain('phones');
  await inGame(page, (game) => game.openTable());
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
