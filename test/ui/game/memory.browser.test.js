import { expect, test } from 'vitest';
import { useApp } from '../../support/app.js';
import { askGame } from '../../support/page.js';

const DEALS = 10;
const app = useApp();

/** Every session has some, so they tell whether sessions are let go. The query collects garbage first. */
async function countAbortControllers(devTools) {
  const { result } = await devTools.send('Runtime.evaluate', {
    expression: 'AbortController.prototype',
  });
  const { objects } = await devTools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId,
  });
  await devTools.send('Runtime.releaseObject', { objectId: objects.objectId });
  return Number(/\d+/.exec(objects.description));
}

test.each(['solitaire', 'family'])('earlier games of %s are not kept in memory', async (game) => {
  const page = await app.open(`?game=${game}&deal=1`);
  const devTools = await page.context().newCDPSession(page);
  const before = await countAbortControllers(devTools);
  expect(before).toBeGreaterThan(0);
  for (let deal = 0; deal < DEALS; deal++) await askGame(page, (element) => element.newDeal());
  await expect.poll(() => countAbortControllers(devTools)).toBeLessThan(before + DEALS);
});
