import type { Relay, Wire } from './channel.ts';
import type { ConnectionFault } from './connection.ts';
import { randomHex } from './invitation.ts';

const PATIENCE_MS = 8000;

export type RelayFault = Exclude<ConnectionFault, 'noRelay' | 'noSetting'>;

/** Sends one message to a table that nobody has. Resolves to why it did not come back, if it did not. */
export function tryRelay(wire: Wire, relay: Relay): Promise<RelayFault | undefined> {
  return new Promise((resolve) => {
    let silence: RelayFault = 'noAnswer';
    const channel = wire.connect(relay, randomHex(), {
      subscribed(subscribed) {
        if (!subscribed) return end(silence);
        // A broker does not say that it refuses a message: it drops it, or hangs up.
        silence = 'readOnly';
        channel.send(0, 'test', false);
      },
      refused: end,
      message: () => end(),
    });
    const timer = setTimeout(() => end(silence), PATIENCE_MS);

    function end(fault?: RelayFault): void {
      resolve(fault);
      clearTimeout(timer);
      channel.close();
    }
  });
}
