import { createHash } from 'node:crypto';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SITE } from '../../src/tools/browser/server.js';
import { integrityOf } from '../../src/tools/build/integrity.ts';
import { SCRIPTS } from './late-files.js';

const MARK = '<meta name="next-version">';

const renamed = (text) =>
  SCRIPTS.reduce(
    (done, { name }) => done.replaceAll(name, name.replace(/\.js$/, '-next.js')),
    text,
  );
const revisionOf = (text) => createHash('md5').update(text).digest('hex');

/**
 * Writes a later release into a new temporary folder, and returns that folder. It is today's build
 * with a new name for every script, and a mark in its page.
 */
export async function writeNextVersion() {
  const site = await mkdtemp(join(tmpdir(), 'kings-corner-next-'));
  await cp(SITE, site, { recursive: true });
  const read = (path) => readFile(join(SITE, path), 'utf8');
  let worker = renamed(await read('sw.js'));
  async function write(path, before, after) {
    await writeFile(join(site, path), after);
    for (const hashOf of [revisionOf, integrityOf])
      worker = worker.replace(hashOf(before), hashOf(after));
  }
  for (const { folder, name } of SCRIPTS) {
    const script = await read(join(folder, name));
    await rm(join(site, folder, name));
    await write(join(folder, renamed(name)), script, renamed(script));
  }
  const page = await read('index.html');
  await write('index.html', page, renamed(page).replace('</head>', `${MARK}</head>`));
  await writeFile(join(site, 'sw.js'), worker);
  return site;
}

export const runsNextVersion = (page) =>
  page.evaluate(() => document.querySelector('meta[name="next-version"]') !== null);
