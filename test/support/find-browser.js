import { findChrome } from '../../src/tools/browser/chrome.js';

/** Runs once before the test files, so that they do not each try to install a browser. */
export function setup() {
  process.env.CHROME_PATH = findChrome();
}
