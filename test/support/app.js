import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { DESKTOP, launchLightBrowser } from '../../src/tools/browser/launch.js';
import { openApp } from './page.js';
import { serveSite } from '../../src/tools/browser/server.js';

/** Without a graphics card, animation and the service worker are most of the cost of a page. */
const THRIFTY = { reducedMotion: 'reduce', serviceWorkers: 'block' };

/**
 * Gives a test file one browser, and each of its tests a server and empty storage of its own.
 * An uncaught error in any page fails the test.
 *
 *     const app = useApp();
 *     test('…', async () => {
 *       const page = await app.open('?deal=1', PHONE);
 *     });
 */
export function useApp() {
  let browser;
  let errors;

  const app = {
    /** This test's server: see `serveSite`. */
    site: undefined,
    /**
     * A new device. For a service worker it takes `serviceWorkers: 'allow'`; for motion, `ANIMATED`;
     * for a clock that can be put forward, `fakeClock: true`.
     */
    async newContext({ fakeClock, ...options } = {}) {
      const context = await browser.newContext({ ...DESKTOP, ...THRIFTY, ...options });
      context.on('weberror', (report) => errors.push(report.error()));
      if (fakeClock) await context.clock.install();
      return context;
    },
    /** Opens the app on a new device, and waits for its game. */
    open: async (query, options) => openApp(await app.newContext(options), app.site.url + query),
  };

  beforeAll(async () => {
    browser = await launchLightBrowser();
  });
  beforeEach(async () => {
    errors = [];
    app.site = await serveSite();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await app.site.stop();
    expect(errors).toEqual([]);
  });
  afterAll(() => browser?.close());

  return app;
}
