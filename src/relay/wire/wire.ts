import mqtt, { type MqttClient } from 'mqtt';
import { encode } from 'uqr';
import type { Channel, ChannelListener, Relay, Wire } from '../channel.ts';
import { randomHex } from '../invitation.ts';
import { SLOTS, topicOf } from '../protocol.ts';
import { sealOf } from './seal.ts';

const OPTIONS = {
  // A hidden tab's timers may run only once a minute. The table notices a dead link by itself.
  keepalive: 90,
  connectTimeout: 10_000,
  reconnectPeriod: 1500,
  reconnectOnConnackError: true,
  resubscribe: false,
  // What was not sent is out of date by the time that it could be.
  queueQoSZero: false,
  // The other kind starts a worker, which a host page's policy may forbid.
  timerVariant: 'native',
} as const;
const QUIET_ZONE = 4;

/** The answers to a connection, and to a subscription, that MQTT 3.1.1 has for "not allowed". */
const NOT_ALLOWED = { connection: [4, 5], subscription: 128 };
/** Every broker takes an id of up to 23 characters. These 80 bits never collide. */
const CLIENT_DIGITS = 20;

function connect(
  { relay, username, password }: Relay,
  secret: string,
  listener: ChannelListener,
): Channel {
  const seal = sealOf(secret);
  const topics = Array.from({ length: SLOTS }, (_, slot) => topicOf(seal.table, slot));
  let client: MqttClient;

  function open(): void {
    const account = username === undefined ? {} : { username, password };
    const clientId = `kc${randomHex(CLIENT_DIGITS)}`;
    const own = (client = mqtt.connect(relay, { ...OPTIONS, ...account, clientId }));
    own.on('connect', () =>
      own.subscribe(topics, (error, _, answer) => {
        if (!error) listener.subscribed(true);
        else if (answer?.granted.includes(NOT_ALLOWED.subscription))
          listener.refused('subscription');
      }),
    );
    own.on('close', () => listener.subscribed(false));
    own.on('message', (topic, bytes) => listener.message(topics.indexOf(topic), seal.open(bytes)));
    // After any error it tries again by itself.
    own.on('error', (error) => {
      if ('code' in error && NOT_ALLOWED.connection.includes(Number(error.code)))
        listener.refused('password');
    });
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
    clear: (slot) => void client.publish(topics[slot], '', { retain: true }),
    reconnect() {
      close(true);
      listener.subscribed(false);
      open();
    },
    close: () => close(false),
  };
}

export const wire: Wire = {
  connect,
  qrCode: (text) => encode(text, { ecc: 'M', border: QUIET_ZONE }).data,
};
