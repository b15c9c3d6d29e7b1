import { onTestFinished, test } from 'vitest';
import { useApp } from '../support/app.js';
import { startMosquitto } from '../support/mosquitto.js';
import { playWholeMatch } from '../support/phones.js';

const app = useApp();

test('three phones play a whole match through Mosquitto', async () => {
  const broker = await startMosquitto(process.env.MOSQUITTO_PATH);
  onTestFinished(broker.stop);
  await playWholeMatch(app, broker.url);
});
