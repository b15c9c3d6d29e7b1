import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../src/tools/browser/server.js';

/** Starts Mosquitto on loopback, with the configuration that the hosting page gives. */
export async function startMosquitto(program) {
  const page = await readFile(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
  const [settings, access] = [...page.matchAll(/```conf\n([^`]+)```/g)].map(([, text]) => text);
  const [plain, port] = [await freePort(), await freePort()];
  const folder = await mkdtemp(join(tmpdir(), 'kings-corner-'));
  // Started as root, it reads and writes its files as another user.
  await chmod(folder, 0o777);
  await writeFile(join(folder, 'kings-corner.acl'), access);
  const own = settings
    .replace('listener 1883', `listener ${plain}`)
    .replace('listener 9001', `listener ${port}`)
    .replace('/etc/mosquitto', folder)
    .replace('/var/lib/mosquitto', folder);
  await writeFile(join(folder, 'mosquitto.conf'), own);

  const broker = spawn(program, ['-c', join(folder, 'mosquitto.conf')]);
  let log = '';
  await new Promise((resolve, reject) => {
    broker.stderr.on('data', (text) => /version \S+ running/.test((log += text)) && resolve());
    broker.on('exit', () => reject(new Error(`Mosquitto stopped:\n${log}`)));
  });
  return {
    url: `ws://127.0.0.1:${port}`,
    async stop() {
      broker.kill();
      await once(broker, 'exit');
      await rm(folder, { recursive: true });
    },
  };
}
