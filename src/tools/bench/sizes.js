import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SITE } from '../browser/server.js';

/** In gzipped bytes. They are there to catch an accident: honest code may raise one. */
export const ALARMS = { firstMove: 95_000, oneFile: 290_000, precached: 650_000 };

/** @param {string[]} files Paths within the built site. */
const gzipped = (files) =>
  files.reduce((bytes, file) => bytes + gzipSync(readFileSync(join(SITE, file))).length, 0);

export const oneFileBytes = () => gzipped(['element/kc-game.js']);

/** Everything in the service worker's list, and the service worker itself. */
export function precachedBytes() {
  const worker = readFileSync(join(SITE, 'sw.js'), 'utf8');
  const files = [...worker.matchAll(/"url":"([^"]+)"/g)].map(([, file]) => file);
  return { files, bytes: gzipped([...files, 'sw.js']) };
}

/**
 * Everything that a first visit waits for before a card can move: the page and the assets that it
 * names. Every other request is left hanging, so the move fails if it needs more.
 *
 * @param {import('playwright-core').Page} page A new page.
 * @param {string} url
 */
export async function firstMoveBytes(page, url) {
  const html = readFileSync(join(SITE, 'index.html'), 'utf8');
  const files = ['index.html', ...new Set(html.match(/assets\/[\w.-]+/g))];
  const isHeldBack = (/** @type {URL} */ { href, pathname }) =>
    href !== url && !files.some((file) => pathname.endsWith(file));
  await page.route(isHeldBack, () => {});
  await page.goto(url, { waitUntil: 'commit' });
  if (!url.includes('?')) await page.getByRole('button', { name: 'Solitaire' }).click();
  await page.getByRole('button', { name: 'Stock' }).click();
  await page.waitForFunction('document.querySelector("kc-game").moves.length === 1');
  return { files, bytes: gzipped(files) };
}
