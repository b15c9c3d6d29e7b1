// The hosting page's recipes, over HTTPS.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import mqtt from 'mqtt';
import { expect, onTestFinished, test } from 'vitest';
import { LARGEST_MESSAGE, topicOf } from '../../src/relay/protocol.ts';
import { CHROME_FLAGS } from '../../src/tools/browser/chrome.js';
import { createProfile, launchLightBrowser } from '../../src/tools/browser/launch.js';
import { SITE, serveSite } from '../../src/tools/browser/server.js';
import { database } from '../support/database.js';
import { startMosquitto } from '../support/mosquitto.js';
import * as tab from '../support/page.js';
import { enterRelay, joinTable, openTable, playUpTo, whenAll } from '../support/phones.js';
import { press, setAttributes } from '../support/screens.js';
import { startCaddy } from './caddy.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ACCOUNT = { username: 'cards', password: 'pass/word 1' };
const QUICK = { seats: 'Ann, Bob', target: 'quick' };

async function stoppedAfterwards(starting) {
  const started = await starting;
  onTestFinished(started.stop);
  return started;
}

async function openInNewBrowser(caddy, url) {
  const browser = await launchLightBrowser(caddy.flags);
  onTestFinished(() => browser.close());
  return tab.openApp(await browser.newContext({ reducedMotion: 'reduce' }), url);
}

async function playToTheEnd(phones) {
  for (const phone of phones) await playUpTo(phone, Infinity);
  await whenAll(phones, ({ status }) => status !== 'playing');
  const states = await Promise.all(phones.map(tab.stateOf));
  expect(states.map(({ status }) => status).sort()).toEqual(['lost', 'won']);
}

test('behind Caddy, `npm run serve` installs, relays a match, stops cleanly, and is not needed again', async () => {
  const env = { ...process.env, HOST: '127.0.0.1', PORT: '0' };
  const server = spawn('npm', ['run', '-s', 'serve'], { cwd: ROOT, env });
  onTestFinished(() => server.kill());
  let complaints = '';
  server.stderr.on('data', (text) => (complaints += text));
  const [, port] = /http:\/\/localhost:(\d+)\//.exec(await once(server.stdout, 'data'));
  const caddy = await stoppedAfterwards(startCaddy(`http://127.0.0.1:${port}`));

  const profile = await createProfile();
  const context = await profile.launch({ args: [...CHROME_FLAGS, ...caddy.flags] });
  onTestFinished(() => context.close().then(profile.remove));
  const host = await tab.openApp(context, `${caddy.site}/?game=family`);
  await tab.whenOffline(host);
  const session = await context.newCDPSession(host);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

  const guest = await openInNewBrowser(caddy, `${caddy.site}/?game=family`);
  await joinTable(guest, await openTable(host, QUICK));
  await playToTheEnd([host, guest]);

  server.kill('SIGTERM');
  // The pipes close only once the server behind npm has ended too.
  await once(server, 'close');
  expect(complaints).toBe('');
  await caddy.stop();
  const offline = await tab.openApp(context, `${caddy.site}/?deal=1`);
  await offline.evaluate(async () => {
    const game = document.querySelector('kc-game');
    for (let hint = await game.hint(); hint.move; hint = await game.hint()) game.play(hint.move);
  });
  await expect.poll(() => tab.stateOf(offline)).toMatchObject({ deal: 1, status: 'won' });
});

test('on a static host, a match goes through a broker whose password only the host has entered', async () => {
  const site = await stoppedAfterwards(serveSite());
  const broker = await stoppedAfterwards(startMosquitto(process.env.MOSQUITTO_PATH, ACCOUNT));
  const caddy = await stoppedAfterwards(startCaddy(site.url, broker.url));
  const url = site.url.replace(site.origin, caddy.site);

  const host = await openInNewBrowser(caddy, `${url}?game=family`);
  await setAttributes(host, QUICK);
  await press(host, 'New');
  await host.getByRole('switch', { name: 'Each on their own phone' }).check();
  await press(host, 'Add a relay');
  await enterRelay(host, { relay: 'ws://relay.example.com', ...ACCOUNT });
  await host.getByText('has to start with wss://').waitFor();
  await enterRelay(host, { relay: caddy.relay, ...ACCOUNT, password: 'wrong' });
  await host.getByText('refuses this user name and password').waitFor();
  await enterRelay(host, { relay: caddy.relay, ...ACCOUNT });
  await press(host, 'Open the table');
  const link = await host.getByRole('textbox', { name: 'Link' }).inputValue();

  const guest = await openInNewBrowser(caddy, link);
  await guest.getByText(new URL(caddy.relay).host).waitFor();
  await press(guest, 'Connect');
  await press(guest, 'I am Bob');
  await guest.waitForFunction(() => !location.hash);
  await tab.reload(guest);
  await playToTheEnd([host, guest]);
  expect(await database(guest)).not.toHaveProperty('relay');
});

test('the Pages workflow’s site, under a sub-path, uses the relay of its variable', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'kings-corner-pages-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(SITE, folder, { recursive: true });
  const site = await stoppedAfterwards(serveSite({ folder }));
  const broker = await stoppedAfterwards(startMosquitto(process.env.MOSQUITTO_PATH, ACCOUNT));
  const caddy = await stoppedAfterwards(startCaddy(site.url, broker.url));
  const workflow = await readFile(join(ROOT, '.github/workflows/pages.yml'), 'utf8');
  const [, step] = /run: (.*relay\.json)/.exec(workflow);
  const RELAY = Object.assign(new URL(caddy.relay), ACCOUNT).href;
  execFileSync('sh', ['-c', step.replace('dist/site', folder)], {
    cwd: ROOT,
    env: { ...process.env, RELAY },
  });

  const host = await openInNewBrowser(
    caddy,
    `${site.url.replace(site.origin, caddy.site)}?game=family`,
  );
  await tab.whenOffline(host);
  expect(await openTable(host, QUICK)).toMatch(/^2-/);
});

test('the documented Mosquitto neither passes on nor keeps a message of 5 MB', async () => {
  const broker = await stoppedAfterwards(startMosquitto(process.env.MOSQUITTO_PATH));
  const [large, fitting] = [0, 1].map((slot) => topicOf('a'.repeat(32), slot));
  async function listen() {
    const client = await mqtt.connectAsync(broker.url);
    onTestFinished(() => client.endAsync(true));
    const sizes = [];
    client.on('message', (_, payload) => sizes.push(payload.length));
    await client.subscribeAsync([large, fitting]);
    return { client, sizes };
  }

  const { client, sizes } = await listen();
  client.publish(large, Buffer.alloc(5_000_000), { retain: true });
  client.publish(fitting, Buffer.alloc(LARGEST_MESSAGE), { retain: true });
  // Mosquitto takes many seconds to read that much from a WebSocket.
  await expect.poll(() => sizes, { timeout: 90_000 }).toEqual([LARGEST_MESSAGE]);
  const latecomer = await listen();
  await expect.poll(() => latecomer.sizes).toEqual([LARGEST_MESSAGE]);
});
