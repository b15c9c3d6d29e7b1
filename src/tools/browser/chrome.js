// @ts-check
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { run } from '../setup/run.js';

const require = createRequire(import.meta.url);
const isRoot = process.getuid?.() === 0;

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

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {string[]} names */
export function onPath(names) {
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
}

function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium'].map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
    );
  }
  if (process.platform === 'win32') {
    const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
    return [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].flatMap((folder) =>
      folder
        ? ['Google/Chrome', 'Chromium'].map((app) => join(folder, app, 'Application/chrome.exe'))
        : [],
    );
  }
  return ['/usr/bin/chromium', '/opt/google/chrome/chrome', '/snap/bin/chromium'];
}

function search() {
  const found = [...onPath(NAMES), ...usualPlaces()].find(isProgram);
  if (found) return found;
  /** @type {typeof import('playwright-core')} */
  const { chromium } = require('playwright-core');
  return [chromium.executablePath()].find(isProgram);
}

/**
 * Does nothing unless this is Debian and the user is root.
 *
 * @param {string[]} packages
 */
export function installFromDebian(packages) {
  if (!isRoot || !existsSync('/etc/debian_version')) return;
  run('apt-get', ['update']);
  run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages]);
}

function install() {
  console.error('No Chrome or Chromium was found. Installing Chromium…');
  installFromDebian(['chromium']);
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
