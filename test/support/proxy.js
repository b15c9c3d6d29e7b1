import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A way to a broker on loopback that can go silent as a phone's link does: it closes nothing. */
export async function startProxy(brokerUrl) {
  const sockets = new Set();
  let held;
  function forward(from, to) {
    const pass = (send) => (held ? held.push(send) : send());
    sockets.add(from);
    from.on('data', (bytes) => pass(() => to.write(bytes)));
    from.on('close', () => pass(() => to.destroy()));
    from.on('error', () => {});
  }
  const server = createServer((phone) => {
    const broker = connect(Number(new URL(brokerUrl).port), '127.0.0.1');
    forward(phone, broker);
    forward(broker, phone);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `ws://127.0.0.1:${server.address().port}`,
    silence: () => void (held ??= []),
    /** All that was held up now arrives. */
    restore() {
      const sends = held;
      held = undefined;
      for (const send of sends) send();
    },
    async stop() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
