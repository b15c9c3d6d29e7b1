import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { readOptions } from '../../../src/tools/server/options.ts';
import { startServer } from '../../../src/tools/server/server.ts';
import { useCommands } from '../../support/commands.js';

const FILES = ['index.html', '404.html', 'sw.js', 'assets/a-1234.js', 'element/kc-game.js'];
const contentOf = (file) => `${file}\n`.repeat(200);
let folder, server;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'kings-corner-site-'));
  for (const file of FILES) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), contentOf(file));
  }
  const origins = ['https://blog.example'];
  server = await startServer({ folder, host: '127.0.0.1', port: 0, origins });
});
afterAll(() => server.stop().then(() => rm(folder, { recursive: true })));

const get = (path, headers) => fetch(server.url + path, { headers, redirect: 'manual' });

/** The status with which a WebSocket is answered. */
function statusOf(path, headers) {
  const socket = new WebSocket(server.url.replace('http', 'ws') + path, 'mqtt', { headers });
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) =>
    socket
      .on('upgrade', ({ statusCode }) => resolve(statusCode))
      .on('unexpected-response', (_, { statusCode }) => resolve(statusCode))
      .on('error', () => {}),
  );
}

test('it compresses, and sends the headers that the hosting page gives', async () => {
  const headersOf = async (path, encoding = 'gzip') =>
    Object.fromEntries((await get(path, { 'accept-encoding': encoding })).headers);
  expect(await headersOf('assets/a-1234.js')).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-type': expect.stringMatching(/^text\/javascript/),
  });
  for (const path of ['', 'sw.js'])
    expect((await headersOf(path))['cache-control'], path).toBe('no-cache');
  expect(await headersOf('')).not.toHaveProperty('access-control-allow-origin');
  for (const encoding of ['gzip', 'br'])
    expect(await headersOf('element/kc-game.js', encoding)).toMatchObject({
      'content-encoding': encoding,
      'access-control-allow-origin': '*',
    });
});

test.each(['assets/gone-1234.js', 'assets', 'no/such/page', '%zz', '..%2f..%2fpackage.json'])(
  '%s is a true 404, which no cache may keep',
  async (path) => {
    const response = await get(path);
    expect([response.status, response.headers.get('cache-control')]).toEqual([404, 'no-cache']);
    expect(await response.text()).toBe(contentOf('404.html'));
  },
);

test('it has a health check, and names its own relay unless the site names another', async () => {
  expect(await (await get('health')).text()).toBe('ok');
  expect(await (await get('relay.json')).json()).toEqual({ relay: 'relay' });
  await writeFile(join(folder, 'relay.json'), '{"relay":"wss://broker.example"}');
  expect(await (await get('relay.json')).json()).toEqual({ relay: 'wss://broker.example' });
});

test.each([
  [{ origin: 'https://cards.example', host: 'cards.example' }, 101],
  [{ origin: 'https://cards.example', 'x-forwarded-host': 'cards.example' }, 101],
  [{ origin: 'https://blog.example' }, 101],
  [{ origin: 'https://other.example' }, 403],
  [{ origin: 'https://blog.example.other.example' }, 403],
  [{ origin: 'http://127.0.0.1:1' }, 403],
  [{ origin: 'null' }, 403],
])('the relay answers %j with %i', async (headers, status) =>
  expect(await statusOf('relay', headers)).toBe(status),
);

test.each(['relay/', '', 'relay'])('it outlives an upgrade to /%s that is reset', async (path) => {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  const request = `GET /${path} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`;
  socket.write(request, () => socket.resetAndDestroy());
  await once(socket, 'close');
  expect(await statusOf(path)).toBe(path === 'relay' ? 101 : 404);
});

test('an argument goes before its variable, and the default is this computer alone', () => {
  expect(readOptions({}, { HOST: '' })).toEqual({ host: '127.0.0.1', port: 4173, origins: [] });
  const env = { HOST: '::', PORT: '80', RELAY_ORIGINS: 'https://A.example/page, http://b.example' };
  expect(readOptions({ port: '81' }, env)).toEqual({
    host: '::',
    port: 81,
    origins: ['https://a.example', 'http://b.example'],
  });
  expect(() => readOptions({}, { PORT: '70000' })).toThrow('not "70000"');
  expect(() => readOptions({}, { RELAY_ORIGINS: '*' })).toThrow('not "*"');
});

const variables = {};
const run = useCommands(['relay-json'], variables);

test('the Pages workflow’s variable becomes relay.json, or stops the build with the cause', () => {
  variables.RELAY = 'wss://ann:p%2Fw@broker.example:8884/mqtt';
  expect(JSON.parse(run('relay-json').lines[0][0])).toEqual({
    relay: 'wss://broker.example:8884/mqtt',
    username: 'ann',
    password: 'p/w',
  });
  variables.RELAY = 'mqtts://ann:secret@broker.example:8883';
  const { status, stderr } = run('relay-json');
  expect([status, stderr.includes('secret')]).toEqual([2, false]);
  expect(stderr).toMatch('WebSocket address');
});
