// Measures play between phones on loopback. docs/phones.md explains each figure.
import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import mqtt from 'mqtt';
import type { Page } from 'playwright-core';
import { SLOTS, topicOf } from '../../relay/protocol.ts';
import type { KcGame } from '../../ui/game/kc-game.ts';
import { PHONE, launchBrowser } from '../browser/launch.js';
import { serveSite } from '../browser/server.js';
import { percentile } from './percentile.ts';

const MOVES = 150;
const THINKING_MS = 400;
const [TABLES, PHONES_A_TABLE] = [1000, 3];
const COPY = { bytes: 2000, everyMs: 2000 };
const PULSE = { bytes: 140, everyMs: 4000 };
const LOAD_MS = 30_000;

const summary = (times: number[]): string =>
  `${times.length} in all, median ${percentile(times, 0.5).toFixed(1)} ms, 95th percentile ${percentile(times, 0.95).toFixed(1)} ms; load ${loadavg()[0].toFixed(1)}`;

async function withBroker(
  measure: (url: string, memory: () => Promise<string>) => Promise<string>,
): Promise<string> {
  const broker = fork(new URL('phones-broker.ts', import.meta.url));
  const [url] = (await once(broker, 'message')) as [string];
  async function memory(): Promise<string> {
    broker.send('memory');
    const [bytes] = (await once(broker, 'message')) as [number];
    return `${Math.round(bytes / 1e6)} MB`;
  }
  return measure(url, memory).finally(() => broker.disconnect());
}

// Text, since tsx would add helpers to a function that the page does not have.
const GAME = `document.querySelector('kc-game')`;
const NOW = 'performance.timeOrigin + performance.now()';
const NEXT_PAINTED = `void (window.painted = new Promise((done) => ${GAME}.addEventListener('kc-move',
  () => requestAnimationFrame(() => setTimeout(() => done(${NOW}))), { once: true })))`;

/** From `play()` on one phone to the painted frame that has the move on the other. */
async function betweenBrowsers(relay: string): Promise<string> {
  const [browser, site] = await Promise.all([launchBrowser(), serveSite()]);
  async function newPhone(): Promise<Page> {
    const page = await (await browser.newContext(PHONE)).newPage();
    await page.goto(`${site.url}?game=family`);
    await page.locator('kc-game').evaluate((game: KcGame, address) => {
      game.setAttribute('relay', address);
      game.setAttribute('seats', 'Ann, Bob');
      return game.ready;
    }, relay);
    return page;
  }
  const phones = [await newPhone(), await newPhone()];
  const invitation = await phones[0].evaluate<string>(`${GAME}.openTable()`);
  await phones[1].evaluate(`${GAME}.joinTable('${invitation}')`);
  const times: number[] = [];
  for (let turn = 0; times.length < MOVES;) {
    const [mover, watcher] = turn % 2 ? phones.toReversed() : phones;
    await mover.evaluate(`${GAME}.newDeal()`);
    const move = await mover.evaluate<string | null>(`${GAME}.hint().then(({ move }) => move)`);
    if (!move) turn++;
    await sleep(THINKING_MS);
    if (!move) continue;
    await watcher.evaluate(NEXT_PAINTED);
    const [sent] = await mover.evaluate<[number]>(`[${NOW}, ${GAME}.play('${move}')]`);
    times.push((await watcher.evaluate<number>('painted')) - sent);
  }
  await Promise.all([browser.close(), site.stop()]);
  return summary(times);
}

/** From one client's publishing a copy to another's having it, while every table plays. */
async function underLoad(relay: string, memory: () => Promise<string>): Promise<string> {
  const idle = await memory();
  const times: number[] = [];
  const senders: [client: mqtt.MqttClient, topic: string, kind: typeof COPY][] = [];
  for (let count = 0; count < TABLES; count++) {
    const table = randomBytes(16).toString('hex');
    const topics = Array.from({ length: SLOTS }, (_, slot) => topicOf(table, slot));
    for (const [seat, topic] of topics.slice(0, PHONES_A_TABLE).entries()) {
      const client = await mqtt.connectAsync(relay, { reconnectPeriod: 0 });
      await client.subscribeAsync(topics);
      senders.push([client, topic, seat ? PULSE : COPY]);
      client.on('message', (_, bytes) => {
        if (seat && bytes.length === COPY.bytes)
          times.push(performance.now() - bytes.readDoubleBE());
      });
    }
  }
  const end = performance.now() + LOAD_MS;
  let expected = 0;
  await Promise.all(
    senders.map(async ([client, topic, kind]) => {
      for (await sleep(Math.random() * kind.everyMs); performance.now() < end;) {
        const bytes = Buffer.alloc(kind.bytes);
        bytes.writeDoubleBE(performance.now());
        client.publish(topic, bytes, { retain: kind === COPY });
        if (kind === COPY) expected += PHONES_A_TABLE - 1;
        await sleep(kind.everyMs);
      }
    }),
  );
  const busy = await memory();
  for (const [client] of senders) client.end(true);
  return `${summary(times)}; ${expected - times.length} lost; the broker has ${busy}, and had ${idle} idle`;
}

console.log(`A move shown on another phone: ${await withBroker(betweenBrowsers)}`);
console.log(`A move relayed among ${TABLES} tables: ${await withBroker(underLoad)}`);
