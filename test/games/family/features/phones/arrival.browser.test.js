import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Aedes } from 'aedes';
import mqtt from 'mqtt';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocketServer, createWebSocketStream } from 'ws';
import {
  invitationTo,
  readInvitation,
  writeInvitation,
} from '../../../../../src/relay/invitation.ts';
import { topicOf } from '../../../../../src/relay/protocol.ts';
import { sealOf } from '../../../../../src/relay/wire/seal.ts';
import { serveBroker } from '../../../../../src/tools/relay/serve.ts';
import { axeViolations } from '../../../../support/axe.js';
import { pollAhead, skipPause } from '../../../../support/clock.js';
import { useHost } from '../../../../support/host.js';
import * as tab from '../../../../support/page.js';
import { enterRelay, joinTable, newPhone, openTable } from '../../../../support/phones.js';
import { moveOf, whenAll, whenPersonMoves } from '../../../../support/phones.js';
import { startProxy } from '../../../../support/proxy.js';
import { dialogOf, expectSaid, openFromSettings, press } from '../../../../support/screens.js';

const otherSite = useHost();
const { app } = otherSite;
let broker;
beforeAll(async () => void (broker = await serveBroker()));
afterAll(() => broker.stop());

const LINK = `?deal=1#table=${writeInvitation('a'.repeat(32))}`;
const guestAt = (relay, link = LINK) => newPhone(app, relay, link, { fakeClock: true });
const expectTold = (page, words) =>
  pollAhead(page, () => dialogOf(page).ariaSnapshot()).toMatch(words);

/** A broker with accounts. It lets `reader` only listen, and `writer` only publish. */
async function strictBroker() {
  const aedes = await Aedes.createBroker({
    authenticate: (client, name, password, answer) =>
      answer(null, Object.assign(client, { name }) && String(password) === 'right'),
    authorizeSubscribe: ({ name }, wanted, answer) =>
      answer(null, name === 'writer' ? null : wanted),
    authorizePublish(client, packet, answer) {
      if (client.name === 'reader') packet.topic = 'nowhere';
      answer(null);
    },
  });
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket) => aedes.handle(createWebSocketStream(socket)));
  await once(server, 'listening');
  onTestFinished(() => aedes.close(() => server.close()));
  return `ws://127.0.0.1:${server.address().port}`;
}

test.for([
  ['player', 'wrong', 'refuses this user name and password'],
  ['writer', 'right', 'does not let this account listen'],
  ['reader', 'right', 'passes none of its messages on'],
  ['player', 'right', 'Nobody is at that table'],
])('the account %s with the %s password is told: %s', async ([username, password, words]) => {
  await expectTold(await guestAt({ relay: await strictBroker(), username, password }), words);
});

test.for([
  ['answers 503', (route) => route.fulfill({ status: 503 }), 'did not answer when asked'],
  ['hangs', () => {}, 'did not answer when asked'],
  ['is not there', (route) => route.fulfill({ status: 404 }), 'has not named one'],
])('a relay.json that %s is named as the cause, and asked for again', async ([, answer, words]) => {
  const guest = await guestAt(broker.url, '?deal=1');
  await guest.route('**/relay.json', answer);
  await guest.goto(app.site.url + LINK);
  await expectTold(guest, words);
  await guest.unroute('**/relay.json', answer);
  await expectTold(guest, 'Nobody is at that table');
});

test('a silent relay is tried for as long as the dialog is open, and no longer', async () => {
  const host = await newPhone(app, broker.url);
  const invitation = await openTable(host, { seats: 'Ann, Bob' });
  const proxy = await startProxy(broker.url);
  onTestFinished(proxy.stop);
  proxy.silence();
  const guest = await guestAt(proxy.url, `?deal=1#table=${invitation}`);
  await expectTold(guest, /does not answer[^]*Still trying/);
  await press(guest, 'Cancel');
  await tab.playMoves(guest, 'd');
  proxy.restore();
  await skipPause(guest);
  await joinTable(await newPhone(app, broker.url), invitation);
  expect([await tab.stateOf(guest), await dialogOf(guest).count()]).toMatchObject([
    { deal: 1, moves: ['d'] },
    0,
  ]);
});

test('a link that is cut off, a full table and a newer version each say so', async () => {
  // A family game in which a bot had moved would leave a notice in the bar, over what is awaited.
  const host = await newPhone(app, broker.url, '?deal=1');
  const invitation = await openTable(host, { seats: 'Ann, easy' });
  const guest = await newPhone(app, broker.url, '?deal=1#table');
  await guest.getByText('That invitation is cut off').waitFor();
  await guest.getByLabel('Paste the invitation').fill(invitation);
  await press(guest, 'Join');
  await guest.getByText('Not listed?').waitFor();
  await expect(joinTable(guest, invitation, 'Di')).rejects.toThrow('That table is full');

  const seal = sealOf(readInvitation(invitation).secret);
  const newer = await mqtt.connectAsync(broker.url);
  const message = Buffer.from(seal.close('{"version":3}'));
  await newer.publishAsync(topicOf(seal.table, 5), message, { retain: true, qos: 1 });
  await newer.endAsync();
  await expectSaid(host, 'has a newer version');
  await expect(joinTable(guest, invitation)).rejects.toThrow('has a newer version');
});

test('on a site with no relay the host enters one, and a guest agrees to it before anything connects', async () => {
  const own = { relay: await strictBroker(), username: 'player', password: 'right' };
  const host = await app.open('?game=family');
  await host.evaluate(() => addEventListener('kc-change', ({ detail }) => (window.told = detail)));
  await press(host, 'New');
  await host.getByRole('switch', { name: 'Each on their own phone' }).check();
  await host.getByText('this site has none').waitFor();
  await press(host, 'Open the table');
  await enterRelay(host, { ...own, username: 'writer' });
  await host.getByText('does not let this account listen').waitFor();
  expect(await axeViolations(host)).toEqual([]);
  await enterRelay(host, own);
  const link = await host.getByRole('textbox', { name: 'Link' }).inputValue();

  const guest = await (await app.newContext()).newPage();
  const sockets = [];
  guest.on('websocket', (socket) => sockets.push(socket.url()));
  await guest.goto(link);
  await guest.getByText(new URL(own.relay).host).waitFor();
  await press(guest, 'Cancel');
  await press(guest, /^Join$/);
  await guest.getByText(new URL(own.relay).host).waitFor();
  expect(sockets).toEqual([]);
  await press(guest, 'Connect');
  await press(guest, 'Sit down');
  await dialogOf(host).waitFor({ state: 'detached' });

  const [mover] = await whenPersonMoves([host, guest]);
  await tab.playMoves(mover, await moveOf(mover));
  await whenAll([host, guest], ({ moves }) => moves.length);
  await openFromSettings(host, 'Back up or restore');
  const [download] = await Promise.all([host.waitForEvent('download'), press(host, 'Export')]);
  const backup = await text(await download.createReadStream());
  expect(JSON.parse(backup).games).toHaveLength(1);
  expect(backup + JSON.stringify(await host.evaluate(() => window.told.saved))).not.toMatch(
    /right|ws:/,
  );
});

test('an element in another site’s page uses no relay but that page’s', async () => {
  const page = await otherSite.open(`<kc-game game="family" relay="${broker.url}"></kc-game>`);
  const invitation = invitationTo({
    secret: 'a'.repeat(32),
    relay: { relay: await strictBroker() },
  });
  await expect(joinTable(page, invitation)).rejects.toThrow('a relay that this page does not use');
});
