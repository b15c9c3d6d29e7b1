import mqtt, { type MqttClient } from 'mqtt';
import { encode } from 'uqr';
import type { Channel, ChannelListener, Wire } from '../channel.ts';
import { SLOTS, topicOf } from '../protocol.ts';
import { sealOf } from './seal.ts';

const OPTIONS = {
  keepalive: 15,
  connectTimeout: 6000,
  reconnectPeriod: 1500,
  reconnectOnConnackError: true,
  resubscribe: false,
  // What was not sent is out of date by the time that it could be.
  queueQoSZero: false,
  // The other kind starts a worker, which a host page's policy may forbid.
  timerVariant: 'native',
} as const;
const QUIET_ZONE = 4;

function connect(relay: string, secret: string, listener: ChannelListener): Channel {
  const seal = sealOf(secret);
  const topics = Array.from({ length: SLOTS }, (_, slot) => topicOf(seal.table, slot));
  let client: MqttClient;

  function open(): void {
    const own = (client = mqtt.connect(relay, OPTIONS));
    own.on('connect', () =>
      own.subscribe(topics, (error) => {
        if (!error) listener.online(true);
      }),
    );
    own.on('close', () => listener.online(false));
    own.on('message', (topic, bytes) => listener.message(topics.indexOf(topic), seal.open(bytes)));
    // It tries again by itself.
    own.on('error', () => undefined);
  }

  function close(abruptly: boolean): void {
    for (const event of ['connect', 'close', 'message'] as const) client.removeAllListeners(event);
    client.end(abruptly || !client.connected);
  }

  open();
  return {
    send(slot, text, retain) {
      // Any bytes will do, though the library's types ask for Node's kind.
      client.publish(topics[slot], seal.close(text) as never, { retain });
    },
    reconnect() {
      close(true);
      listener.online(false);
      open();
    },
    close: () => close(false),
  };
}

export const wire: Wire = {
  connect,
  qrCode: (text) => encode(text, { ecc: 'M', border: QUIET_ZONE }).data,
};
