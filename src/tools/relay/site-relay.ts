// The built-in relay, on the same port as the app.
import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { createBroker } from './broker.ts';

/** Relative, so that it is still right when a proxy puts the app under a path. */
const RELAY = 'relay';
const LOOPBACK = /^(localhost|127[.\d]+|\[::1\])(:|$)/;

export interface SiteRelay {
  /** Answers an HTTP server's `upgrade` request, whatever its path. */
  readonly upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
  /** Answers a request for relay.json. `site` is the app's address on the local network. */
  describe(request: IncomingMessage, response: ServerResponse, site?: string): void;
  close(): Promise<void>;
}

/** Only a browser has to tell the truth about its origin, and any other program sends none. */
function isAllowed({ headers }: IncomingMessage, origins: readonly string[]): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origins.includes(origin)) return true;
  // A proxy may have replaced the host. A page cannot add this header to a WebSocket.
  const forwarded = String(headers['x-forwarded-host'] ?? '').split(',')[0];
  return [host, forwarded].some(
    (own) => own && [`http://${own}`, `https://${own}`].includes(origin),
  );
}

function refuse(socket: Duplex, status: number): void {
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    socket.destroy(),
  );
}

/** It serves the site's own pages, and those of `origins`. */
export async function createSiteRelay(origins: readonly string[] = []): Promise<SiteRelay> {
  const broker = await createBroker();
  return {
    upgrade(request, socket, head) {
      // Node has stopped listening for this socket's errors, so a reset would end the process.
      socket.on('error', () => socket.destroy());
      if (request.url?.split('?')[0] !== `/${RELAY}`) refuse(socket, 404);
      else if (!isAllowed(request, origins)) refuse(socket, 403);
      else broker.accept(request, socket, head);
    },
    describe({ headers }, response, site) {
      // Another phone cannot reach this machine as `localhost`.
      const isLocal = LOOPBACK.test(headers.host ?? '') && !headers['x-forwarded-for'];
      response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-cache' });
      response.end(JSON.stringify({ relay: RELAY, site: isLocal ? site : undefined }));
    },
    close: () => broker.close(),
  };
}
