import { spawn } from 'node:child_process';
import { X509Certificate, createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../src/tools/browser/server.js';
import { examplesIn } from '../support/hosting-page.js';

/**
 * Starts Caddy on loopback with the hosting page's two sites, in front of these addresses. Its
 * certificates come from an authority of its own, which only a browser given `flags` trusts.
 */
export async function startCaddy(siteUrl, brokerUrl = siteUrl) {
  const folder = await mkdtemp(join(tmpdir(), 'kings-corner-caddy-'));
  const port = await freePort();
  const onLoopback = `{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port ${port}
    storage file_system ${folder}
  }`;
  const sites = examplesIn('caddyfile')
    .join('')
    .replace('127.0.0.1:4173', new URL(siteUrl).host)
    .replace('127.0.0.1:9001', new URL(brokerUrl).host);
  await writeFile(join(folder, 'Caddyfile'), `${onLoopback}\n${sites}`);

  const env = { HOME: folder };
  const caddy = spawn(process.env.CADDY_PATH, ['run'], { cwd: folder, env });
  let log = '';
  await new Promise((resolve, reject) => {
    const hasBoth = () => log.split('certificate obtained successfully').length > 2;
    caddy.stderr.on('data', (text) => (log += text) && hasBoth() && resolve());
    caddy.on('exit', () => reject(new Error(`Caddy stopped:\n${log}`)));
  });
  const authority = await readFile(join(folder, 'pki/authorities/local/intermediate.crt'));
  const key = new X509Certificate(authority).publicKey.export({ type: 'spki', format: 'der' });
  return {
    site: `https://cards.example.com:${port}`,
    relay: `wss://relay.example.com:${port}/`,
    flags: [
      '--no-proxy-server',
      '--host-resolver-rules=MAP *.example.com 127.0.0.1',
      `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`,
    ],
    async stop() {
      if (caddy.kill('SIGKILL')) await once(caddy, 'exit');
      await rm(folder, { recursive: true, force: true });
    },
  };
}
