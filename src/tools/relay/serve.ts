import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createBroker, type LIMITS } from './broker.ts';

/** The embedded broker by itself, on a free loopback port, for tests and the benchmark. */
export async function serveBroker(
  limits?: typeof LIMITS,
): Promise<{ url: string; stop(): Promise<void> }> {
  const broker = await createBroker(limits);
  const server = createServer().on('upgrade', broker.accept).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      await broker.close();
      await once(server.close(), 'close');
    },
  };
}
