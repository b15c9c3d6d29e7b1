import { expect, onTestFinished, test } from 'vitest';
import { serveBroker } from '../../src/tools/relay/serve.ts';
import { useApp } from '../support/app.js';
import { database } from '../support/database.js';
import { whenSaved } from '../support/page.js';
import { startMosquitto } from '../support/mosquitto.js';
import { playThroughSilence, playWholeMatch } from '../support/phones.js';

const app = useApp();
const BROKERS = { aedes: serveBroker, Mosquitto: () => startMosquitto(process.env.MOSQUITTO_PATH) };

async function start(name) {
  const broker = await BROKERS[name]();
  onTestFinished(() => broker.stop());
  return broker.url;
}

test.for(Object.keys(BROKERS))(
  'three phones play a whole match through %s, and each keeps it',
  async (name) => {
    for (const phone of await playWholeMatch(app, await start(name))) {
      await whenSaved(phone);
      const finished = Object.values(await database(phone)).filter(({ result }) => result);
      expect(finished.map(({ hands, phones }) => [hands.length, phones])).toEqual([[1, undefined]]);
    }
  },
);

test.for(Object.keys(BROKERS))(
  'a phone whose link to %s goes silent costs the others nothing',
  async (name) => playThroughSilence(app, await start(name)),
);
