import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Plugin } from 'vite';

/** Gives `npm run dev` a relay, on the address that serves the app. */
export const relayPlugin: Plugin = {
  name: 'relay',
  async configureServer(server) {
    const { createSiteRelay } = await import('./site-relay.ts');
    const relay = await createSiteRelay();
    server.httpServer?.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      const isVites = /^vite-(hmr|ping)$/.test(request.headers['sec-websocket-protocol'] ?? '');
      if (isVites) socket.on('error', () => socket.destroy());
      else relay.upgrade(request, socket, head);
    });
    // The server waits for its connections before it closes.
    const close = server.close.bind(server);
    server.close = () => relay.close().then(close);
    server.middlewares.use('/relay.json', (request, response) =>
      relay.describe(request, response, server.resolvedUrls?.network.at(0)),
    );
  },
};
