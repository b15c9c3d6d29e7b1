import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { CHROME_FLAGS, findChrome } from './chrome.js';

/** Options for a browser context. */
export const DESKTOP = { viewport: { width: 1024, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const ANIMATED = { reducedMotion: 'no-preference' };

const launchOptions = () => ({ executablePath: findChrome(), args: CHROME_FLAGS });

export const launchBrowser = () => chromium.launch(launchOptions());

/** Debian packs the same Chromium without its windows, in which a new page costs a third less. */
export function findHeadlessShell() {
  return [`${findChrome()}-headless-shell`].find(existsSync);
}

export const launchLightBrowser = (flags = []) =>
  chromium.launch({
    executablePath: findHeadlessShell() ?? findChrome(),
    args: [...CHROME_FLAGS, ...flags],
  });

/** A profile on disk, which outlives its browser. Only such a browser can install an app. */
export async function createProfile() {
  const folder = await mkdtemp(join(tmpdir(), 'kings-corner-profile-'));
  return {
    /** Resolves to a browser context. Close it before launching again. */
    launch: (options) =>
      chromium.launchPersistentContext(folder, { ...launchOptions(), ...DESKTOP, ...options }),
    remove: () => rm(folder, { recursive: true, force: true, maxRetries: 5 }),
  };
}
