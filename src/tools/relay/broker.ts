import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Aedes, type Client } from 'aedes';
import { WebSocketServer, createWebSocketStream, type WebSocket } from 'ws';
import { DAY_MS } from '../../core/dates.ts';
import { LARGEST_MESSAGE, SLOTS, TOPIC, topicOf } from '../../relay/protocol.ts';

export const LIMITS = {
  tables: 1000,
  /** Of all tables together. Past it, a message is passed on but not kept. */
  retainedBytes: 64 * 1024 * 1024,
  /** For each connection. Either may come in a burst of `BURST_SECONDS`' worth. */
  packetsASecond: 100,
  bytesASecond: 500_000,
  /** A table that has been silent for this long is forgotten. A turn may wait for many days. */
  tableLifeMs: 30 * DAY_MS,
  /** After this long, its room goes to a new table if there is no other. */
  crowdedLifeMs: DAY_MS,
};
const BURST_SECONDS = 10;
const CONNECTIONS_A_TABLE = 8;
/** A packet's header and topic. */
const LARGEST_PACKET = LARGEST_MESSAGE + 100;
const SWEEP_MS = 60_000;

export interface Broker {
  /** Takes over an HTTP server's `upgrade` request. */
  readonly accept: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
  close(): Promise<void>;
}

/** A token bucket. The function that it returns says whether the amount was within the rate. */
function rateLimit(perSecond: number): (amount: number) => boolean {
  const most = perSecond * BURST_SECONDS;
  let [left, since] = [most, Date.now()];
  return (amount) => {
    left = Math.min(most, left + ((Date.now() - since) / 1000) * perSecond) - amount;
    since = Date.now();
    return left >= 0;
  };
}

/** An MQTT broker that serves this game's topics and no others, within limits. */
export async function createBroker(limits = LIMITS): Promise<Broker> {
  /** By table, when it last had a message. */
  const tables = new Map<string, number>();
  /** By topic, the size of its retained message. */
  const retained = new Map<string, number>();
  let retainedBytes = 0;
  const guards = new WeakMap<Client, { table?: string; admitsPacket(): boolean }>();

  /** A connection is for one table. */
  function tableOf(client: Client | null, topic: string): string | undefined {
    const guard = client && guards.get(client);
    const table = TOPIC.exec(topic)?.[1];
    if (!guard?.admitsPacket() || !table) return undefined;
    return (guard.table ??= table) === table ? table : undefined;
  }

  function noteRetained(topic: string, bytes: number): void {
    retainedBytes += bytes - (retained.get(topic) ?? 0);
    if (bytes) retained.set(topic, bytes);
    else retained.delete(topic);
  }

  /** Makes room for a retained message if it can, and says whether there is any. */
  function retains(topic: string, bytes: number): boolean {
    const fits = (): boolean =>
      retainedBytes - (retained.get(topic) ?? 0) + bytes <= limits.retainedBytes;
    forgetTables(limits.crowdedLifeMs, fits);
    if (!fits()) return false;
    noteRetained(topic, bytes);
    return true;
  }

  const aedes = await Aedes.createBroker({
    // A lasting session, a will or a message of QoS 2 would be memory that no limit covers.
    preConnect: (_, { clean, will }, answer) => answer(null, Boolean(clean) && !will),
    authorizeSubscribe: (client, subscription, answer) =>
      answer(null, tableOf(client, subscription.topic) ? { ...subscription, qos: 0 } : null),
    authorizePublish(client, packet, answer) {
      const { topic, payload, qos } = packet;
      const table = tableOf(client, topic);
      if (!table || qos === 2 || payload.length > LARGEST_MESSAGE)
        return answer(new Error('Refused'));
      const hasRoom = (): boolean => tables.has(table) || tables.size < limits.tables;
      forgetTables(limits.crowdedLifeMs, hasRoom);
      if (!hasRoom()) return answer(new Error('Refused'));
      // Kept in the order in which they were last heard.
      tables.delete(table);
      tables.set(table, Date.now());
      packet.retain &&= retains(topic, payload.length);
      // A copy, since a small payload can be a view that keeps a whole frame in memory.
      if (packet.retain) packet.payload = Buffer.from(payload);
      answer(null);
    },
  });
  aedes.on('ping', (_, client) => guards.get(client)?.admitsPacket() || client.close());

  /** Forgets the tables that have been silent for so long, the oldest first, until that is enough. */
  function forgetTables(silentMs: number, isEnough = (): boolean => false): void {
    const empty = { cmd: 'publish', payload: '', retain: true, qos: 0, dup: false } as const;
    for (const [table, heard] of tables) {
      if (Date.now() - heard < silentMs || isEnough()) return;
      tables.delete(table);
      for (let slot = 0; slot < SLOTS; slot++) {
        noteRetained(topicOf(table, slot), 0);
        aedes.publish({ ...empty, topic: topicOf(table, slot) }, () => undefined);
      }
    }
  }
  const sweep = setInterval(() => forgetTables(limits.tableLifeMs), SWEEP_MS).unref();

  function serve(socket: WebSocket): void {
    const admitsBytes = rateLimit(limits.bytesASecond);
    const admitsPackets = rateLimit(limits.packetsASecond);
    // A packet may span many frames, and aedes would gather up to 256 MB of one.
    let gathered = 0;
    socket.on('message', (frame: Buffer) => {
      gathered += frame.length;
      if (!admitsBytes(frame.length) || gathered > 2 * LARGEST_PACKET) socket.terminate();
    });
    guards.set(aedes.handle(createWebSocketStream(socket)), {
      admitsPacket() {
        gathered = 0;
        return admitsPackets(1);
      },
    });
  }

  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_PACKET });
  return {
    accept(request, socket, head) {
      if (sockets.clients.size >= limits.tables * CONNECTIONS_A_TABLE) socket.destroy();
      else sockets.handleUpgrade(request, socket, head, serve);
    },
    async close() {
      clearInterval(sweep);
      for (const socket of sockets.clients) socket.terminate();
      await new Promise<void>((closed) => aedes.close(closed));
    },
  };
}
