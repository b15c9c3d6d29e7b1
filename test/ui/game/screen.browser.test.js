import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { PHONE } from '../../../src/tools/browser/launch.js';
import { useHost } from '../../support/host.js';
import { gameOf, pileOf, playMoves } from '../../support/page.js';
import { barOf, expectSaid, partOf, press } from '../../support/screens.js';
import { cutOffIn } from '../../support/wording.js';
import { SLIPPED } from '../../support/solitaire-games.js';
import { whenStill } from '../../support/table.js';

const host = useHost();
const { app } = host;
const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };

const cdpOf = (page) => page.context().newCDPSession(page);
const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const meet = (one, other) =>
  Math.min(one.right, other.right) > Math.max(one.left, other.left) &&
  Math.min(one.bottom, other.bottom) > Math.max(one.top, other.top);

describe('the screen', () => {
  async function expectAllInSight(page) {
    await whenStill(page);
    const { width, height } = page.viewportSize();
    const boxes = await boxesOf(page.locator('kc-pile, [part~="button"]'));
    const astray = ({ left, top, right, bottom }) =>
      Math.min(left, top) < -1 || right > width + 1 || bottom > height + 1;
    expect(boxes.filter(astray)).toEqual([]);
  }

  test('fits half a phone, and text of twice the size', async () => {
    const page = await app.open('?deal=1', PHONE);
    for (const [width, height] of [
      [412, 400],
      [360, 300],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await expectAllInSight(page);
    }
    const sizes = () =>
      page
        .locator('[part~="tool"], [part~="message"] p, .counts, .tag')
        .evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
    const before = await sizes();
    await (await cdpOf(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    const leastGrowth = async () =>
      Math.min(...(await sizes()).map((size, at) => size / before[at]));
    await expect.poll(leastGrowth).toBeGreaterThan(1.75);
    await expectAllInSight(page);
  });

  test('has a lesson’s words and buttons whole at twice the size, in German', async () => {
    const page = await app.open('?deal=1', { ...SMALL, locale: 'de' });
    await (await cdpOf(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await press(partOf(page, 'header'), /./);
    await press(page, /^Lektionen/);
    await page.locator('[cramped] kc-table').waitFor();
    expect(await cutOffIn(page)).toEqual([]);
  });

  test('keeps its cards’ colours in a forced dark mode', async () => {
    const page = await app.open('?deal=1', { colorScheme: 'dark' });
    await (await cdpOf(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
    const { channels } = await sharp(await pileOf(page, 'w').screenshot()).stats();
    expect(channels[0].mean).toBeGreaterThan(180);
    expect(channels[0].min).toBeLessThan(50);
  });

  test('speaks with one voice, never on a card, and a notice leaves by itself', async () => {
    const page = await app.open('?deal=4', SMALL);
    await page.clock.install();
    const piles = await boxesOf(page.locator('kc-pile'));
    const table = await boxesOf(partOf(page, 'table'));
    async function expectClear() {
      const messages = await boxesOf(partOf(page, 'message'));
      expect(messages.filter((one) => piles.some((pile) => meet(one, pile)))).toEqual([]);
      expect(await boxesOf(partOf(page, 'table'))).toEqual(table);
    }
    await gameOf(page).evaluate((game) => game.notify({ text: 'Tea is ready.' }));
    await expectSaid(page, 'Tea is ready');
    await expectClear();
    await page.clock.runFor(15_000);
    await expect.poll(() => barOf(page).innerText()).toContain('Fill the four corners');
    await playMoves(page, SLIPPED.text);
    await expectSaid(page, /This game is lost/);
    await expectClear();
  });
});
