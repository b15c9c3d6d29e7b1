import { onTestFinished, test } from 'vitest';
import { serveBroker } from '../../src/tools/relay/serve.ts';
import { useApp } from '../support/app.js';
import { startMosquitto } from '../support/mosquitto.js';
import { playThroughSilence, playWholeMatch } from '../support/phones.js';

const app = useApp();
const BROKERS = { aedes: serveBroker, Mosquitto: () => startMosquitto(process.env.MOSQUITTO_PATH) };

async function start(name) {
  const broker = await BROKERS[name]();
  onTestFinished(() => broker.stop());
  return broker.url;
}

test('three phones play a whole match through Mosquitto', async () =>
  playWholeMatch(app, await start('Mosquitto')));

test.for(Object.keys(BROKERS))(
  'a phone whose link to %s goes silent costs the others nothing',
  async (name) => playThroughSilence(app, await start(name)),
);
