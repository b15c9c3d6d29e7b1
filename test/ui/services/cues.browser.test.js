import { expect, test } from 'vitest';
import { useApp } from '../../support/app.js';
import * as tab from '../../support/page.js';
import { chooseSettings } from '../../support/screens.js';

const app = useApp();

test('sounds that the browser held back are dropped', async () => {
  const context = await app.newContext();
  await context.addInitScript(() => {
    const allowed = new Promise((allow) => (window.allow = allow));
    Object.assign(window, { asked: 0, notes: 0 });
    AudioContext.prototype.resume = () => (window.asked++, allowed);
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await context.clock.install();
  const page = await tab.openApp(context, `${app.site.url}?deal=1`);
  await chooseSettings(page, { Sound: true });
  await tab.playMoves(page, 'd d d');
  await page.waitForFunction(() => window.asked === 4);
  await context.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => window.allow());
  await tab.playMoves(page, 'd');
  await expect.poll(() => page.evaluate(() => [window.asked, window.notes])).toEqual([5, 1]);
});
