import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SITE } from './server.js';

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
 * The HTML, CSS and JS that a first visit has fetched by the time that its game is ready.
 *
 * @param {import('playwright-core').Page} page A new page.
 * @param {string} url
 */
export async function firstMoveBytes(page, url) {
  await page.addInitScript(`globalThis.fetchedWhenReady = customElements
    .whenDefined('kc-game')
    .then(() => document.querySelector('kc-game').ready)
    .then(() => performance.getEntriesByType('resource').map(({ name }) => name))`);
  await page.goto(url);
  /** @type {string[]} */
  const fetched = await page.evaluate('fetchedWhenReady');
  const code = fetched.filter((name) => /\.(js|css)$/.test(name));
  const files = ['index.html', ...code.map((name) => name.slice(name.indexOf('assets/')))];
  return { files, bytes: gzipped(files) };
}
