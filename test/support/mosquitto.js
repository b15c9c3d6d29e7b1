import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../src/tools/browser/server.js';
import { examplesIn } from './hosting-page.js';

/** Starts Mosquitto on loopback, with the configuration that the hosting page gives, and perhaps one account. */
export async function startMosquitto(program, account) {
  const [settings, access, withPassword] = examplesIn('conf');
  const [plain, port] = [await freePort(), await freePort()];
  const folder = await mkdtemp(join(tmpdir(), 'kings-corner-'));
  // Started as root, it reads and writes its files as another user.
  await chmod(folder, 0o777);
  await writeFile(join(folder, 'kings-corner.acl'), access);
  if (account) {
    const file = join(folder, 'passwords');
    execFileSync('mosquitto_passwd', ['-b', '-c', file, account.username, account.password]);
    await chmod(file, 0o644);
  }
  const own = settings
    .replace('allow_anonymous true', account ? withPassword : '$&')
    .replace('listener 1883', `listener ${plain}`)
    .replace('listener 9001', `listener ${port}`)
    .replaceAll('/etc/mosquitto', folder)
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
