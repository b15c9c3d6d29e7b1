import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SITE } from '../../src/tools/browser/server.js';

const page = readFileSync(join(SITE, 'index.html'), 'utf8');

/** Whether a path is that of a file which the app asks for itself, once it has started. */
export const isLate = (path) =>
  /\/(assets|locales)\//.test(path) && !page.includes(path.split('/').pop());

export const SCRIPTS = ['assets', 'locales'].flatMap((folder) =>
  readdirSync(join(SITE, folder))
    .filter((name) => name.endsWith('.js'))
    .map((name) => ({ folder, name })),
);

/** For `site.refuse`: each late file fails the first time that a page asks for it. */
export function eachLateFileOnce() {
  const failed = new Set();
  return (path, { headers }) =>
    isLate(path) &&
    !headers.referer?.endsWith('sw.js') &&
    !failed.has(path) &&
    Boolean(failed.add(path));
}
