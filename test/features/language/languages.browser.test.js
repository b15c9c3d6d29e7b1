import { expect, test } from 'vitest';
import { useHost } from '../../support/host.js';
import { gameOf, openApp, reload, whenOffline, whenReady, whenSaved } from '../../support/page.js';
import { buttonOf, everythingInDom, partOf, press, setAttributes } from '../../support/screens.js';
import { tour } from '../../support/tour.js';
import { PSEUDO_LANGUAGE, cutOffIn, untranslatedIn } from '../../support/wording.js';

const host = useHost();
const { app } = host;
const SMALL = { viewport: { width: 320, height: 568 } };

const languageOf = (page) => page.locator('html').getAttribute('lang');

/** Runs before the page, and keeps the game's text at every frame. */
function keepTexts() {
  globalThis.seen = '';
  const textIn = (root) =>
    [...root.querySelectorAll('*')]
      .flatMap(({ shadowRoot }) => (shadowRoot ? [shadowRoot.textContent, textIn(shadowRoot)] : []))
      .join(' ');
  (function look() {
    globalThis.seen += `${textIn(document)} ${document.body?.innerText}`;
    requestAnimationFrame(look);
  })();
}

test('follows the browser with no flash of English, and plays a whole game offline', async () => {
  const context = await app.newContext({ locale: 'es-MX', serviceWorkers: 'allow' });
  await context.addInitScript(keepTexts);
  const page = await context.newPage();
  // The catalogue is held back while some frames are drawn, in which English could show.
  await context.route('**/locales/*', async (route) => {
    await page.evaluate(async () => {
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    });
    await route.continue();
  });
  await page.goto(app.site.url);
  await press(page, /^Solitario/);
  await page.getByText('Ya puedes jugar sin conexión').first().waitFor();
  expect(await languageOf(page)).toBe('es');
  const seen = await page.evaluate(() => globalThis.seen);
  expect(seen).toContain('Solitario');
  expect(seen).not.toMatch(/Undo|Two games|could not/);

  await context.unrouteAll({ behavior: 'wait' });
  await whenSaved(page);
  await app.site.stop();
  await reload(page);
  await gameOf(page).evaluate(async (game) => {
    for (let hint = await game.hint(); hint.move; hint = await game.hint()) game.play(hint.move);
  });
  await page.getByText('¡Has ganado!').first().waitFor();
});

test('offline, the setting chooses any language and its cards’ letters, which then last', async () => {
  const page = await app.open('?deal=1', { serviceWorkers: 'allow' });
  await whenOffline(page);
  await app.site.stop();
  const letters = () =>
    page
      .locator('kc-table kc-card .rank')
      .evaluateAll((all) => all.map((path) => path.getAttribute('d')));
  const english = await letters();

  await press(page, 'Menu');
  await press(page, 'Settings');
  for (const tag of ['de', 'es', 'en', 'fr']) {
    await page.getByRole('combobox').first().selectOption(tag);
    await expect.poll(() => languageOf(page)).toBe(tag);
  }
  const keep = page.getByRole('switch', { name: 'Garder A K Q J' });
  await keep.waitFor();
  // Deal 1 opens with a Queen and two Jacks.
  expect((await letters()).filter((path, at) => path !== english[at])).toHaveLength(3);
  await keep.check();
  await expect.poll(letters).toEqual(english);

  await whenSaved(page);
  const later = await openApp(page.context(), `${app.site.url}?game=family`);
  await buttonOf(later, 'Annuler').waitFor();
  expect(await languageOf(later)).toBe('fr');
});

test('a browser that cannot run the app is told so in its language', async () => {
  const context = await app.newContext({ locale: 'de-AT' });
  await context.route('**/assets/*', (route) => route.abort());
  const page = await context.newPage();
  await page.goto(app.site.url);
  await page.getByText('konnte nicht starten').waitFor();
});

test('an element is English until its catalogue comes, before its script or after', async () => {
  const catalogue = (tag) => `${app.site.url}element/locales/${tag}.js`;
  const script = `<script src="${catalogue('fr')}"></script>${host.scriptTag}`;
  const page = await host.open('<kc-game lang="de-CH" deal="1"></kc-game>', { script });
  await buttonOf(page, 'Undo').waitFor();
  expect(await partOf(page, 'felt').getAttribute('lang')).toMatch(/^en/);
  await page.addScriptTag({ url: catalogue('de') });
  await buttonOf(page, 'Norden: Karo-Dame').waitFor();
  await setAttributes(page, { lang: 'fr' });
  await whenReady(page);
  expect((await everythingInDom(page)).words).toContain('Dame de carreau');
});

test('in a stretched pseudo-language, nothing is untranslated or cut off at 320 px', async () => {
  const page = await app.open('?deal=1', SMALL);
  await gameOf(page).evaluate(
    (game, texts) => Object.assign(game, { texts }).ready,
    PSEUDO_LANGUAGE,
  );
  // These come from Intl.
  const isDate = (word) => /^(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)|day$/.test(word);
  const faults = [];
  await tour(page, async (screen) => {
    for (const word of await untranslatedIn(page))
      if (!isDate(word)) faults.push(`${screen}: “${word}” is untranslated`);
    for (const text of await cutOffIn(page)) faults.push(`${screen}: “${text}” is cut off`);
  });
  expect(faults, faults.join('\n')).toEqual([]);
});
