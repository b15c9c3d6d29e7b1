import { expect, onTestFinished, test } from 'vitest';
import { useApp } from '../../support/app.js';
import { PHONE, createProfile } from '../../../src/tools/browser/launch.js';
import { openApp, whenOffline } from '../../support/page.js';
import { openHome } from '../../support/screens.js';

const app = useApp();

const installEntries = async (page) =>
  (await openHome(page)).getByRole('button', { name: 'Install' }).allInnerTexts();

test('Chromium finds it installable, with real icons and a shortcut to each game', async () => {
  const profile = await createProfile();
  const context = await profile.launch();
  onTestFinished(() => context.close().then(profile.remove));
  const page = await openApp(context, `${app.site.url}?deal=1`);
  await whenOffline(page);

  const session = await context.newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { errors, manifest, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: app.site.url, scope: app.site.url });
  expect(manifest.id).toBe(`${app.site.origin}/kings-corner`);
  expect(JSON.parse(data).launch_handler.client_mode).toContain('navigate-existing');
  expect(manifest.shortcuts.map(({ url }) => url)).toEqual([
    `${app.site.url}?game=solitaire`,
    `${app.site.url}?game=family`,
  ]);

  const { icons } = JSON.parse(data);
  expect(icons).toContainEqual(expect.objectContaining({ purpose: 'maskable' }));
  const apple = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
    const measured = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(measured, src).toBe(sizes);
  }
});

/** A headless browser makes no offer to install, so the test makes one in its place. */
function makeOffer() {
  const offer = new Event('beforeinstallprompt', { cancelable: true });
  offer.prompt = async () => (window.prompts = (window.prompts ?? 0) + 1);
  dispatchEvent(offer);
}

test('an offer to install, however early, becomes an entry on Home that works once', async () => {
  const context = await app.newContext();
  await context.addInitScript(`addEventListener('DOMContentLoaded', ${makeOffer})`);
  const page = await openApp(context, `${app.site.url}?deal=1`);
  await expect.poll(() => installEntries(page)).toEqual(['Install the app']);

  await (await openHome(page)).getByRole('button', { name: 'Install' }).click();
  await expect.poll(() => page.evaluate(() => window.prompts)).toBe(1);
  expect(await installEntries(page)).toEqual([]);

  await page.evaluate(makeOffer);
  expect(await installEntries(page)).toEqual(['Install the app']);
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  expect(await installEntries(page)).toEqual([]);
});

test('a browser that looks like Safari on iOS is shown the steps', async () => {
  const context = await app.newContext(PHONE);
  await context.addInitScript(() => (navigator.standalone = false));
  const page = await openApp(context, `${app.site.url}?deal=1`);

  await (await openHome(page)).getByRole('button', { name: 'Install' }).click();
  await expect.poll(() => page.getByText('Add to Home Screen').first().isVisible()).toBe(true);
});

test.each([
  ['Chromium is', true],
  ['a browser that installs no apps, and would prompt, is not', false],
])('%s asked to keep the saves', async (_, expected) => {
  const context = await app.newContext({ serviceWorkers: 'allow' });
  if (!expected) await context.addInitScript(() => delete window.onbeforeinstallprompt);
  await context.addInitScript(() => {
    window.asked = false;
    if (isSecureContext) navigator.storage.persist = async () => (window.asked = true);
  });
  const page = await openApp(context, `${app.site.url}?deal=1`);
  await whenOffline(page);
  expect(await page.evaluate(() => window.asked)).toBe(expected);
});
