import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SITE } from '../browser/server.js';

/** @param {string[]} files Paths within the built site. */
const gzipped = (files) =>
  files.reduce((bytes, file) => bytes + gzipSync(readFileSync(join(SITE, file))).length, 0);

/** Everything in the service worker's list, and the service worker itself. */
export function precachedBytes() {
  const worker = readFileSync(join(SITE, 'sw.js'), 'utf8');
  const files = [...worker.matchAll(/"url":"([^"]+)"/g)].map(([, file]) => file);
  return { files, bytes: gzipped([...files, 'sw.js']) };
}

/**
 * The HTML, CSS and JS that a first visit needs before a card can move. Whatever the page itself
 * does not name is held back, so the move fails if it needs more.
 *
 * @param {import('playwright-core').Page} page A new page.
 * @param {string} url
 */
export async function firstMoveBytes(page, url) {
  const html = readFileSync(join(SITE, 'index.html'), 'utf8');
  const files = ['index.html', ...(html.match(/assets\/[\w-]+\.(js|css)/g) ?? [])];
  const isHeldBack = (/** @type {URL} */ { pathname }) =>
    /\.(js|css)$/.test(pathname) && !files.some((file) => pathname.endsWith(file));
  await page.route(isHeldBack, () => {});
  await page.goto(url);
  if (!url.includes('?')) await page.getByRole('button', { name: 'Solitaire' }).click();
  await page.getByRole('button', { name: 'Stock' }).click();
  await page.waitForFunction('document.querySelector("kc-game").moves.length === 1');
  return { files, bytes: gzipped(files) };
}
