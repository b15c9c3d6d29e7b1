import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { DESKTOP, launchLightBrowser } from '../../src/tools/browser/launch.js';
import { borrowDevice, ownDevice, returnDevice } from './devices.js';
import { openApp } from './page.js';
import { serveSite } from '../../src/tools/browser/server.js';

/** Without a graphics card, animation and the service worker are most of the cost of a page. */
const THRIFTY = { reducedMotion: 'reduce', serviceWorkers: 'block' };

/** At the same address, a browser need not compile the app again. */
let lastPort;

/**
 * Gives each test of a file a server and empty storage of its own. An uncaught error in any page
 * fails the test. A device's tabs share a process, and so crash together, unless `tabsApart` is set.
 *
 *     const app = useApp();
 *     test('…', async () => {
 *       const page = await app.open('?deal=1', PHONE);
 *     });
 */
export function useApp({ tabsApart = false } = {}) {
  let browser;
  let devices;
  let errors;
  const noteError = (error) => errors.push(error);

  const app = {
    /** This test's server: see `serveSite`. */
    site: undefined,
    /**
     * A new device. For a service worker it takes `serviceWorkers: 'allow'`; for motion, `ANIMATED`;
     * for a clock that can be put forward, `fakeClock: true`.
     */
    async newContext({ fakeClock, ...options } = {}) {
      const all = { ...DESKTOP, ...THRIFTY, ...options };
      const device = await (tabsApart
        ? ownDevice(browser, all, noteError)
        : borrowDevice(all, noteError));
      devices.push(device);
      const { context } = device;
      if (fakeClock) await context.clock.install();
      return context;
    },
    /** Opens the app on a new device, and waits for its game. */
    open: async (query, options) => openApp(await app.newContext(options), app.site.url + query),
  };

  beforeAll(async () => {
    if (tabsApart) browser = await launchLightBrowser();
  });
  beforeEach(async () => {
    devices = [];
    errors = [];
    app.site = await serveSite({ wantedPort: lastPort });
    lastPort = app.site.port;
  });
  afterEach(async () => {
    await Promise.all(devices.map((device) => returnDevice(device, app.site.origin)));
    await app.site.stop();
    expect(errors).toEqual([]);
  });
  afterAll(() => browser?.close());

  return app;
}
