import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { relative, sep } from 'node:path';
import compression from 'compression';
import express, { type Express } from 'express';
import { createSiteRelay } from '../relay/site-relay.ts';

/** Each name in these folders holds a hash of the file's content. */
const HASHED = ['assets', 'locales', 'embed-assets'];
/** How long the requests that are under way get to finish when the server stops. */
const GRACE_MS = 3000;

export interface ServerOptions {
  /** The built app. */
  readonly folder: string;
  readonly host: string;
  readonly port: number;
  /** Other sites whose pages may use the relay. */
  readonly origins?: readonly string[];
}

export interface RunningServer {
  /** The app's address on this computer. */
  readonly url: string;
  /** Its addresses for other devices, the likeliest first. */
  readonly networkUrls: readonly string[];
  readonly stop: () => Promise<void>;
}

function addressesOf({ address, port }: AddressInfo): Omit<RunningServer, 'stop'> {
  const urlOf = (host: string): string =>
    `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (/^(127\.|::1$)/.test(address)) return { url: urlOf(address), networkUrls: [] };
  if (!['0.0.0.0', '::'].includes(address))
    return { url: urlOf(address), networkUrls: [urlOf(address)] };
  // A home's Wi-Fi is most often 192.168, and seldom is a container's or a VPN's network.
  const isHome = (host: string): number => Number(host.startsWith('192.168.'));
  const hosts = Object.values(networkInterfaces())
    .flatMap((networks = []) => networks)
    .flatMap((network) => (network.family === 'IPv4' && !network.internal ? network.address : []))
    .sort((one, other) => isHome(other) - isHome(one));
  return { url: urlOf('localhost'), networkUrls: hosts.map(urlOf) };
}

/** The files, with the headers that docs/hosting.md gives. */
function serveFiles(folder: string): Express {
  // Anywhere else, Express would answer a bad request with a stack trace.
  const app = express().set('env', 'production').disable('x-powered-by');
  app.use(compression(), (_, response, next) => {
    response.set({ 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' });
    next();
  });
  return app.use(
    express.static(folder, {
      redirect: false,
      setHeaders(response, file) {
        const [top] = relative(folder, file).split(sep);
        if (HASHED.includes(top))
          response.set('cache-control', 'public, max-age=31536000, immutable');
        if (top === 'element') response.set('access-control-allow-origin', '*');
      },
    }),
  );
}

/** Serves the app and the relay on one port. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { folder, host, port, origins } = options;
  const relay = await createSiteRelay(origins);
  // The files come first, so a relay.json among them takes the place of the built-in relay's.
  const app = serveFiles(folder);
  app.get('/relay.json', (request, response) =>
    relay.describe(request, response, addresses.networkUrls.at(0)),
  );
  app.get('/health', (_, response) => void response.type('text').send('ok'));
  app.use((_, response) =>
    response.status(404).sendFile('404.html', { root: folder, acceptRanges: false }),
  );

  const server = createServer(app).on('upgrade', relay.upgrade);
  await once(server.listen(port, host), 'listening').catch(async (error: unknown) => {
    await relay.close();
    throw error;
  });
  const addresses = addressesOf(server.address() as AddressInfo);
  return {
    ...addresses,
    async stop() {
      const closed = once(server.close(), 'close');
      const impatience = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await relay.close();
      await closed;
      clearTimeout(impatience);
    },
  };
}
