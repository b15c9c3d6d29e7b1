import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Plugin, PreviewServer, ViteDevServer } from 'vite';

const RELAY_PATH = '/relay';

async function serveRelay(server: PreviewServer | ViteDevServer): Promise<void> {
  const { createBroker } = await import('./broker.ts');
  const broker = await createBroker();
  server.httpServer?.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (request.url === RELAY_PATH) broker.accept(request, socket, head);
  });
  // The server waits for its connections before it closes.
  const close = server.close.bind(server);
  server.close = () => broker.close().then(close);

  server.middlewares.use('/relay.json', (request, response) => {
    // Another phone cannot reach this machine as `localhost`.
    const onLoopback = /^(localhost|127[.\d]+|\[::1\])(:|$)/.test(request.headers.host ?? '');
    const site = onLoopback ? server.resolvedUrls?.network.at(0) : undefined;
    response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(JSON.stringify({ relay: RELAY_PATH, site }));
  });
}

/** Gives `npm start` and `npm run dev` a relay, on the address that serves the app. */
export const relayPlugin: Plugin = {
  name: 'relay',
  configureServer: serveRelay,
  configurePreviewServer: serveRelay,
};
