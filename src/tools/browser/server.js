import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const SITE = fileURLToPath(new URL('../../../dist/site', import.meta.url));

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.webmanifest': 'application/manifest+json',
};

const usedPorts = new Set();

/** Listens on a free port that this process has not had, so no browser has stored anything for it. */
export async function listenAtNewOrigin(server) {
  for (;;) {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    if (!usedPorts.has(port)) {
      usedPorts.add(port);
      return port;
    }
    await once(server.close(), 'close');
  }
}

/**
 * A plain static host for a build, on a free loopback port and under a sub-path. Nothing may be
 * kept in the HTTP cache, so whatever works while it is stopped came from the service worker.
 */
export async function serveSite({
  folder = SITE,
  base = '/games/kings-corner/',
  gzip = false,
  wantedPort = 0,
} = {}) {
  const folders = new Map([[base, folder]]);
  const requests = [];
  let refused;

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    requests.push(pathname);
    if (refused?.(pathname, request)) return response.writeHead(503).end();
    const path = pathname.replace(/\/$/, '/index.html');
    const longestFirst = [...folders.keys()].sort((a, b) => b.length - a.length);
    const mount = longestFirst.find((prefix) => path.startsWith(prefix));
    const file = mount && join(folders.get(mount), path.slice(mount.length));
    const body = file && (await readFile(file).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    if (path.includes('/element/')) response.setHeader('access-control-allow-origin', '*');
    if (gzip) response.setHeader('content-encoding', 'gzip');
    response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' });
    response.end(gzip ? gzipSync(body) : body);
  });

  const listen = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  const isFree = wantedPort && (await listen(wantedPort).catch(() => false));
  const port = isFree ? wantedPort : await listenAtNewOrigin(server);
  const origin = `http://127.0.0.1:${port}`;

  return {
    origin,
    port,
    url: origin + base,
    /** The path of every request so far. */
    requests,
    /** Serves another build: in place of the first, or beside it under another sub-path. */
    swap: (otherFolder, otherBase = base) => void folders.set(otherBase, otherFolder),
    /** Fails the requests that match a pattern or pass a test, until it is called with neither. */
    refuse: (test) => void (refused = test instanceof RegExp ? (path) => test.test(path) : test),
    /** Starts again after `stop`, at the same address. */
    start: () => listen(port),
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

/** For a program that has to be told its port. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
