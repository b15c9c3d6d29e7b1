// Measures play between phones on loopback. docs/phones.md explains each figure.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import mqtt from 'mqtt';
import type { Page } from 'playwright-core';
import { randomHex, writeInvitation } from '../../relay/invitation.ts';
import { HISTORY_SLOT, SLOTS, topicOf } from '../../relay/protocol.ts';
import { sealOf } from '../../relay/wire/seal.ts';
import type { KcGame } from '../../ui/game/kc-game.ts';
import { PHONE, launchBrowser } from '../browser/launch.js';
import { serveSite } from '../browser/server.js';
import { copyAtHand } from './late-table.ts';
import { percentile } from './percentile.ts';

const MOVES = 150;
const THINKING_MS = 400;
const [TABLES, PHONES_A_TABLE] = [1000, 3];
/** A move is an addition, and then a copy of the hand, which is retained. */
const MOVE = { bytes: 150, copyBytes: 400, everyMs: 2000 };
const PULSE = { bytes: 175, everyMs: 3000 };
const [EARLY_HAND, LATE_HAND] = [2, 99];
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

/** Leaves on the broker a table that has just dealt this hand. Resolves to its invitation. */
async function tableAt(relay: string, hand: number): Promise<string> {
  const secret = randomHex();
  const seal = sealOf(secret);
  const client = await mqtt.connectAsync(relay);
  const copy = Buffer.from(seal.close(copyAtHand(hand)));
  await client.publishAsync(topicOf(seal.table, HISTORY_SLOT), copy, { qos: 1, retain: true });
  await client.endAsync();
  return writeInvitation(secret);
}

/** From `play()` on one phone to the painted frame that has the move on the other, in one hand of a match. */
async function betweenBrowsers(relay: string, hand: number): Promise<string> {
  const [browser, site] = await Promise.all([launchBrowser(), serveSite()]);
  let bytes = 0;
  async function newPhone(): Promise<Page> {
    const page = await (await browser.newContext(PHONE)).newPage();
    page.on('websocket', (socket) =>
      socket.on('framesent', (frame) => (bytes += frame.payload.length)),
    );
    await page.goto(`${site.url}?game=family`);
    await page.locator('kc-game').evaluate((game: KcGame, address) => {
      game.setAttribute('relay', address);
      return game.ready;
    }, relay);
    return page;
  }
  const phones = [await newPhone(), await newPhone()];
  const times: number[] = [];
  let sentBytes = 0;
  while (times.length < MOVES) {
    const invitation = await tableAt(relay, hand);
    await phones[0].evaluate(`${GAME}.joinTable('${invitation}', 'Bob')`);
    await phones[1].evaluate(`${GAME}.joinTable('${invitation}', 'Ann')`);
    for (let turn = 0; (await phones[0].evaluate(`${GAME}.status`)) === 'playing';) {
      const [mover, watcher] = turn % 2 ? phones.toReversed() : phones;
      const move = await mover.evaluate<string | null>(`${GAME}.hint().then(({ move }) => move)`);
      if (!move) turn++;
      await sleep(THINKING_MS);
      if (!move) continue;
      await watcher.evaluate(NEXT_PAINTED);
      bytes = 0;
      const [sent] = await mover.evaluate<[number]>(`[${NOW}, ${GAME}.play('${move}')]`);
      times.push((await watcher.evaluate<number>('painted')) - sent);
      await sleep(THINKING_MS / 4);
      sentBytes += bytes;
    }
  }
  await Promise.all([browser.close(), site.stop()]);
  return `${Math.round(sentBytes / times.length)} bytes sent for each, ${summary(times)}`;
}

/** From one client's publishing a move to another's having it, while every table plays. */
async function underLoad(relay: string, memory: () => Promise<string>): Promise<string> {
  const idle = await memory();
  const times: number[] = [];
  const senders: [client: mqtt.MqttClient, topic: string, kind: typeof PULSE][] = [];
  for (let count = 0; count < TABLES; count++) {
    const table = randomHex();
    const topics = Array.from({ length: SLOTS }, (_, slot) => topicOf(table, slot));
    for (const [seat, topic] of topics.slice(0, PHONES_A_TABLE).entries()) {
      const client = await mqtt.connectAsync(relay, { reconnectPeriod: 0 });
      await client.subscribeAsync(topics);
      senders.push([client, topic, PULSE]);
      if (!seat) senders.push([client, topic, MOVE]);
      client.on('message', (_, bytes) => {
        if (seat && bytes.length === MOVE.bytes)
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
        client.publish(topic, bytes);
        if (kind === MOVE) {
          client.publish(topic, Buffer.alloc(MOVE.copyBytes), { retain: true });
          expected += PHONES_A_TABLE - 1;
        }
        await sleep(kind.everyMs);
      }
    }),
  );
  const busy = await memory();
  for (const [client] of senders) client.end(true);
  return `${summary(times)}; ${expected - times.length} lost; the broker has ${busy}, and had ${idle} idle`;
}

for (const hand of [EARLY_HAND, LATE_HAND]) {
  const figures = await withBroker((relay) => betweenBrowsers(relay, hand));
  console.log(`A move in hand ${hand}, shown on another phone: ${figures}`);
}
console.log(`A move relayed among ${TABLES} tables: ${await withBroker(underLoad)}`);
