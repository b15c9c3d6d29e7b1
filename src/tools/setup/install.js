// @ts-check
// Installs the packages if any is missing or stale, so that a fresh clone needs only Node.
import { existsSync, readFileSync } from 'node:fs';
import { runNpm } from './run.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesOf(lockFile) {
  const url = new URL(`../../../${lockFile}`, import.meta.url);
  return existsSync(url) ? JSON.parse(readFileSync(url, 'utf8')).packages : {};
}

// npm writes its second lock file last, so an interrupted install does not pass for a whole one.
const installed = packagesOf('node_modules/.package-lock.json');
const isStale = Object.entries(packagesOf('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);

if (isStale) {
  console.error('Installing packages…');
  const args = ['install', '--include=dev', '--no-save', '--no-audit', '--no-fund'];
  if (!runNpm(args)) {
    console.error('The packages could not be installed. Run `npm install`, then try again.');
    process.exit(1);
  }
}
