// @ts-check
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { getChromePath } from 'chrome-launcher';
import { installFromDebian, isProgram, isRoot } from '../setup/programs.js';
import { run } from '../setup/run.js';

const require = createRequire(import.meta.url);

const UNWANTED_FEATURES = [
  // Each new window would start processes for an address bar, which triples the cost of a test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's, so it repeats what keeps the browser quiet and input prompt.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** Keep the browser off the network. As root it will not start with its sandbox on. */
export const CHROME_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  ...(isRoot ? ['--no-sandbox'] : []),
];

function search() {
  try {
    return getChromePath();
  } catch {
    // The system has none, but `install` may have left Playwright's.
    /** @type {typeof import('playwright-core')} */
    const { chromium } = require('playwright-core');
    return [chromium.executablePath()].find(isProgram);
  }
}

function install() {
  console.error('No Chrome or Chromium was found. Installing Chromium…');
  installFromDebian(['chromium', 'chromium-headless-shell']);
  const found = search();
  if (found) return found;
  const playwright = join(dirname(require.resolve('playwright-core/package.json')), 'cli.js');
  run(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
  return search();
}

/**
 * The path of a Chrome or Chromium, which is installed first if there is none.
 *
 * @returns {string}
 */
export function findChrome() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !isProgram(chosen)) {
    throw new Error(`CHROME_PATH is "${chosen}", which is not a program. Correct it or unset it.`);
  }
  const found = chosen || (search() ?? install());
  if (found) return found;
  throw new Error(
    'This needs Chrome or Chromium, and none could be found or installed. ' +
      'Install either, or set CHROME_PATH to its program, then try again.',
  );
}
