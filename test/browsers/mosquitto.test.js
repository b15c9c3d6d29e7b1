import { afterAll, beforeAll, test } from 'vitest';
import { useApp } from '../support/app.js';
import { startMosquitto } from '../support/mosquitto.js';
import { playThroughSilence, playWholeMatch } from '../support/phones.js';

const app = useApp();
let broker;
beforeAll(async () => void (broker = await startMosquitto(process.env.MOSQUITTO_PATH)));
afterAll(() => broker.stop());

test('three phones play a whole match through Mosquitto', () => playWholeMatch(app, broker.url));

test('a phone whose link to Mosquitto goes silent costs the others nothing', () =>
  playThroughSilence(app, broker.url));
