import { createServer } from 'node:http';
import { family } from 'kings-corner/engine';
import { afterEach, beforeEach } from 'vitest';
import { listenAtNewOrigin } from '../../src/tools/browser/server.js';
import { useApp } from './app.js';

/** Runs before anything in a host page, and keeps what the element and the browser report. */
function keepReports() {
  globalThis.heard = [];
  for (const type of ['kc-move', 'kc-change', 'kc-end', 'kc-error', 'kc-dialog', 'kc-theme'])
    addEventListener(type, ({ detail }) => globalThis.heard.push({ type, detail }));
  globalThis.blocked = [];
  addEventListener('securitypolicyviolation', (event) =>
    globalThis.blocked.push(event.effectiveDirective),
  );
}

/** The `detail` of each event of this type that has reached the host page's window. */
export const heard = (page, type) =>
  page.evaluate(
    (wanted) => globalThis.heard.filter(({ type }) => type === wanted).map(({ detail }) => detail),
    type,
  );

export const whenAllReady = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined('kc-game');
    await Promise.all([...document.querySelectorAll('kc-game')].map((game) => game.ready));
  });

/** As `useApp`, with somebody else's site on another origin, whose pages load the built element. */
export function useHost() {
  const app = useApp();
  const pages = [];
  const server = createServer((request, response) => {
    const page = pages[request.url.slice(1)];
    if (!page) return response.writeHead(204).end();
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...page.headers });
    response.end(page.html);
  });
  beforeEach(async () => void (await listenAtNewOrigin(server)));
  afterEach(() => {
    server.close();
    server.closeAllConnections();
  });

  const host = {
    app,
    get scriptUrl() {
      return `${app.site.url}element/kc-game.js`;
    },
    get scriptTag() {
      return `<script type="module" src="${host.scriptUrl}"></script>`;
    },
    /** Adds a page to the host's site, and returns its address. */
    publish(body, { script = host.scriptTag, policy } = {}) {
      const html = `<!doctype html><html lang="en"><title>Host</title>
        <meta name="viewport" content="width=device-width">${script}<body>${body}`;
      const headers = policy ? { 'content-security-policy': policy } : {};
      return `http://127.0.0.1:${server.address().port}/${pages.push({ html, headers }) - 1}`;
    },
    /** A new device with a blank tab. */
    async newPage(device) {
      const context = await app.newContext(device);
      await context.addInitScript(keepReports);
      return context.newPage();
    },
    /** Opens such a page on a new device, and waits for its games. */
    async open(body, { device, before, ...options } = {}) {
      const page = await host.newPage(device);
      if (before) await page.addInitScript(before);
      await page.goto(host.publish(body, options));
      await whenAllReady(page);
      return page;
    },
  };
  return host;
}

/** The moves of a whole hand between two players who play whatever they can. */
export function familyHand(deal) {
  let hand = family(deal);
  while (!hand.result) {
    const legal = hand.legalMoves();
    hand = hand.play(legal.find((move) => move.length > 1) ?? legal[0]);
  }
  return hand.moves.join(' ');
}
