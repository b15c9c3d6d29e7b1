import { once } from 'node:events';
import mqtt from 'mqtt';
import { afterEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LARGEST_MESSAGE, topicOf } from '../../src/relay/protocol.ts';
import { LIMITS } from '../../src/tools/relay/broker.ts';
import { serveBroker } from '../../src/tools/relay/serve.ts';

const topic = (table, slot = 0) => topicOf(String(table).repeat(32), slot);
let broker;
const clients = [];

afterEach(async () => {
  vi.useRealTimers();
  for (const client of clients.splice(0)) client.end(true);
  await broker.stop();
});

async function connect() {
  const client = await mqtt.connectAsync(broker.url, { reconnectPeriod: 0 });
  clients.push(client.on('error', () => {}));
  return client;
}

/** Whether the broker took a retained message, or hung up. */
async function accepts(name, payload = 'x') {
  const client = await connect();
  const taken = client.publishAsync(name, payload, { qos: 1, retain: true });
  return Promise.race([taken.then(Boolean, () => false), once(client, 'close').then(() => false)]);
}

/** What is retained on a topic. Whatever is comes before a message that is sent afterwards. */
async function retainedOn(name) {
  const client = await connect();
  const heard = [];
  client.on('message', (_, payload) => heard.push(String(payload)));
  await client.subscribeAsync(name);
  client.publish(name, 'end');
  await expect.poll(() => heard).toContain('end');
  return heard.slice(0, -1);
}

test('it keeps a table’s last message, and serves no wildcard, other topic or second table', async () => {
  broker = await serveBroker();
  expect(await accepts(topic(1), 'kept')).toBe(true);
  expect(await retainedOn(topic(1))).toEqual(['kept']);
  const client = await connect();
  await client.subscribeAsync(topic(1));
  const others = ['#', '$SYS/#', 'kings-corner/+/0', topic(1, '+'), topic(1, 7), topic(2), 'chat'];
  for (const name of others) await expect(client.subscribeAsync(name), name).rejects.toThrow();
  expect(await accepts('chat')).toBe(false);
});

test('it limits the size of a message, even of one that never ends', async () => {
  broker = await serveBroker();
  expect(await accepts(topic(1), Buffer.alloc(LARGEST_MESSAGE))).toBe(true);
  expect(await accepts(topic(1), Buffer.alloc(LARGEST_MESSAGE + 1))).toBe(false);

  const socket = new WebSocket(broker.url, 'mqtt');
  await once(socket, 'open');
  const CONNECT_OF_256_MB = [0x10, 0xff, 0xff, 0xff, 0x7f];
  socket.send(Buffer.from(CONNECT_OF_256_MB));
  for (let frame = 0; frame < 3; frame++) socket.send(Buffer.alloc(LARGEST_MESSAGE));
  await expect.poll(() => socket.readyState).toBe(WebSocket.CLOSED);
});

test('past its cap on retained bytes it keeps no more, until there is room again', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  broker = await serveBroker({ ...LIMITS, retainedBytes: 10 });
  const keeps = async (name, text) =>
    (await accepts(name, text)) && (await retainedOn(name)).includes(text);
  expect([await keeps(topic(1), '123456'), await keeps(topic(2), 'abcde')]).toEqual([true, false]);
  expect([await keeps(topic(1), '12345'), await keeps(topic(2), 'abcde')]).toEqual([true, true]);
  vi.setSystemTime(Date.now() + LIMITS.crowdedLifeMs);
  expect(await keeps(topic(3), 'vwxyz')).toBe(true);
  expect([await retainedOn(topic(1)), await retainedOn(topic(2))]).toEqual([[], ['abcde']]);
});

test.each([
  ['messages', { packetsASecond: 1 }, 'x'],
  ['bytes', { bytesASecond: 1000 }, 'x'.repeat(1000)],
])('it hangs up on too many %s a second', async (_, limit, payload) => {
  broker = await serveBroker({ ...LIMITS, ...limit });
  const client = await connect();
  for (let sent = 0; sent < 5; sent++) await client.publishAsync(topic(1), payload, { qos: 1 });
  for (let sent = 0; sent < 60; sent++) client.publish(topic(1), payload);
  await expect.poll(() => client.connected).toBe(false);
});

test('it keeps a silent table for 30 days, or for a day if another needs its room', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  broker = await serveBroker({ ...LIMITS, tables: 2 });
  const pass = (hours) => {
    vi.setSystemTime(Date.now() + hours * 3_600_000);
    vi.advanceTimersByTime(60_000);
  };
  expect([await accepts(topic(1)), await accepts(topic(2))]).toEqual([true, true]);
  pass(23);
  expect(await accepts(topic(3))).toBe(false);
  pass(1);
  expect(await accepts(topic(3))).toBe(true);
  pass(29 * 24);
  expect(await retainedOn(topic(3))).toEqual(['x']);
  expect(await retainedOn(topic(2))).toEqual([]);
});
