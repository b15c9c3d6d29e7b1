import { expect, test } from 'vitest';
import { axeViolations } from '../../support/axe.js';
import { PHONE } from '../../../src/tools/browser/launch.js';
import { familyHand, heard, useHost, whenAllReady } from '../../support/host.js';
import { gameOf, openApp, whenOffline } from '../../support/page.js';
import { buttonOf, partOf } from '../../support/screens.js';
import { precachedBytes } from '../../../src/tools/bench/sizes.js';

const host = useHost();

async function openPage(device) {
  const page = await host.newPage(device);
  await page.goto(`${host.app.site.url}embed.html`);
  await whenAllReady(page);
  return page;
}

test.each([
  ['light on a desktop', { colorScheme: 'light' }],
  [
    'dark on a small phone',
    { ...PHONE, viewport: { width: 320, height: 640 }, colorScheme: 'dark' },
  ],
])('%s, it shows both games, fits, and passes axe', async (_, device) => {
  const page = await openPage(device);
  const games = await page.locator('kc-game').evaluateAll((all) => all.map(({ game }) => game));
  expect(games).toEqual(['solitaire', 'family']);
  expect(await page.locator('#scores th').allInnerTexts()).toEqual(['You', 'Ada', 'Max']);
  const { width } = page.viewportSize();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  expect(await axeViolations(page)).toEqual([]);
});

test('the options shape the preview, and the copied snippet does the same on another site', async () => {
  const page = await openPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  const form = page.locator('#options');
  await form.getByLabel('Deal', { exact: true }).fill('many');
  await page.keyboard.press('Tab');
  await expect.poll(() => page.locator('#problem').textContent()).toMatch(/1 to 999,999/);
  await form.getByLabel('Position').fill('1-2-3');
  await form.getByRole('radio', { name: 'Hard' }).check();
  for (const snippet of await page.locator('pre').allInnerTexts()) {
    expect(snippet).toMatch(/grade="?hard/);
    expect(snippet).not.toMatch(/deal|position/);
  }

  await form.getByLabel('Deal', { exact: true }).fill('7');
  await form.getByRole('radio', { name: 'Family game' }).check();
  await form.getByLabel('Seats').fill('"Al" & <Co>, Bo');
  await form.getByLabel('Felt').fill('#112233');
  for (const name of ['Kings first', 'Draw at the end', '400 px', 'Hint'])
    await form.getByLabel(name).check();
  await buttonOf(page, 'Copy').click();
  await page.getByText('Copied').waitFor();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  expect(snippet).toContain(`src="${host.scriptUrl}"`);

  for (const shown of [page, await host.open(snippet, { script: '' })]) {
    await whenAllReady(shown);
    const game = shown.locator('kc-game').first();
    const { saved } = (await heard(shown, 'kc-change')).findLast(({ deal }) => deal === 7);
    expect(saved.table).toMatchObject({
      seats: [{ name: '"Al" & <Co>' }, { name: 'Bo' }],
      kingsFirst: true,
      drawAtEnd: true,
    });
    const looks = await partOf(game, 'felt').evaluate((felt) => {
      const { width, backgroundColor } = getComputedStyle(felt);
      return [width, backgroundColor];
    });
    expect(looks).toEqual(['400px', 'rgb(17, 34, 51)']);
    const tools = await partOf(game, 'tool').allInnerTexts();
    expect(tools).toContain('Undo');
    expect(tools).not.toContain('Hint');
  }
});

test('each snippet has its own saves, the iframe plays on a page with no script, and the guide is there', async () => {
  const page = await openPage();
  const keyIn = async () =>
    / resume storage-key="([\w-]+)"/.exec(await page.locator('#snippet').innerText())[1];
  const untouched = await keyIn();
  await page.getByRole('radio', { name: 'Family game' }).check();
  expect(await keyIn()).not.toBe(untouched);
  await page.getByLabel('Play to').fill('never');
  await page.getByLabel('Deal', { exact: true }).fill('7');
  await page.getByLabel('Language').selectOption('German');
  await page.locator('#preview').getByText('Runde 1').waitFor();
  const snippet = await page.locator('#frame-snippet').innerText();
  expect(snippet).toContain('resume');
  expect(snippet).not.toContain('never');

  await page.getByRole('link', { name: 'The guide' }).click();
  await page.getByRole('heading', { name: 'With an iframe' }).waitFor();
  await page.goto(host.publish(snippet, { script: '', policy: "script-src 'none'" }));
  await expect
    .poll(() => partOf(page.frameLocator('iframe'), 'header').innerText())
    .toMatch(/Runde 1/);
  expect(await gameOf(page.frameLocator('iframe')).evaluate((game) => game.deal)).toBe(7);
});

test('its score board counts a hand once', async () => {
  const page = await openPage();
  await page.locator('#followed').evaluate(async (game, moves) => {
    game.setAttribute('seats', 'Ann, Bob');
    game.deal = 1;
    await game.ready;
    for (const move of moves.split(' ')) game.play(move);
    game.undo();
    game.redo();
  }, familyHand(1));
  const [{ match }] = await heard(page, 'kc-end');
  expect(await page.locator('#scores tr').allInnerTexts()).toEqual(
    ['Ann', 'Bob'].map((name, seat) =>
      [name, Number(seat === match.wentOut), match.points[seat]].join('\t'),
    ),
  );
});

test('the app’s service worker neither keeps the page nor answers for it', async () => {
  expect(precachedBytes().files.filter((file) => /^(embed|element)/.test(file))).toEqual([]);
  const { site } = host.app;
  const context = await host.app.newContext({ serviceWorkers: 'allow' });
  const page = await openApp(context, `${site.url}?deal=1`);
  await whenOffline(page);
  const answers = [];
  page.on('response', (response) => answers.push([response.url(), response.fromServiceWorker()]));
  await page.goto(`${site.url}embed.html`);
  await whenAllReady(page);
  expect(answers).toContainEqual([`${site.url}embed.html`, false]);
  expect(answers).toContainEqual([host.scriptUrl, false]);
});
