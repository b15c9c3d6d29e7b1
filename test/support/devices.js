// Starting a browser's process, and warming it up, costs as much as a short test. So a worker keeps
// one browser, and lends out its contexts again, emptied.
import { launchLightBrowser } from '../../src/tools/browser/launch.js';

const MOST_SPARE = 6;
/** What changes a context for good. */
const LASTING = [
  'route',
  'routeWebSocket',
  'exposeBinding',
  'exposeFunction',
  'grantPermissions',
  'setOffline',
  'setExtraHTTPHeaders',
  'addCookies',
  'close',
];
const LASTING_IN_CLOCK = [
  'install',
  'setFixedTime',
  'setSystemTime',
  'pauseAt',
  'fastForward',
  'runFor',
  'resume',
];

/** A context's tabs share a process, which one blank tab can then keep alive. */
const ONE_PROCESS = '--renderer-process-limit=1';
/** A test's page lives for a second, too short to repay collecting its garbage. */
const ROOMY_HEAP = '--js-flags=--min-semi-space-size=32 --no-memory-reducer';

let sharedBrowser;
const spare = [];

async function createDevice(browser, options) {
  const context = await browser.newContext(options);
  const device = { context, kind: JSON.stringify(options), scripts: [] };
  const spoil = () => (device.spoiled = true);
  function spoiledBy(owner, names) {
    for (const name of names) {
      const method = owner[name].bind(owner);
      owner[name] = (...given) => spoil() && method(...given);
    }
  }
  spoiledBy(context, LASTING);
  spoiledBy(context.clock, LASTING_IN_CLOCK);
  context.on('page', (page) => page.on('crash', spoil));
  context.on('weberror', (report) => device.onError(report.error()));
  // A service worker would outlive its test.
  if (options.serviceWorkers === 'allow') spoil();
  const addInitScript = context.addInitScript.bind(context);
  context.addInitScript = async (...given) =>
    void device.scripts.push(await addInitScript(...given));
  return device;
}

/** A browser context with no tab but a blank one. Give it back with `returnDevice`. */
export async function borrowDevice(options, onError) {
  sharedBrowser ??= launchLightBrowser([ONE_PROCESS, ROOMY_HEAP]);
  const at = spare.findIndex(({ kind }) => kind === JSON.stringify(options));
  const device = at < 0 ? await createDevice(await sharedBrowser, options) : spare.splice(at, 1)[0];
  return Object.assign(device, { onError });
}

/** A context in a browser of the caller's, which is never lent again. */
export const ownDevice = async (browser, options, onError) =>
  Object.assign(await createDevice(browser, options), { onError, spoiled: true });

/** It forgets all that it has stored for the origin. */
export async function returnDevice(device, origin) {
  const { context } = device;
  if (device.spoiled) return context.close();
  await Promise.all(device.scripts.splice(0).map((script) => script.dispose()));
  device.blank ??= await context.newPage();
  const tabs = context.pages().filter((page) => page !== device.blank);
  await Promise.all(tabs.map((page) => page.close()));
  device.protocol ??= await context.newCDPSession(device.blank);
  await device.protocol.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  if (spare.unshift(device) > MOST_SPARE) await spare.pop().context.close();
}
