import { expect, test } from 'vitest';
import { useApp } from '../../support/app.js';
import * as tab from '../../support/page.js';
import { buttonOf } from '../../support/screens.js';

const app = useApp();

test('a browser that cannot run the app gets a plain message', async () => {
  const page = await (await app.newContext()).newPage();
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto(app.site.url);
  await page.getByText('It needs Safari 15').waitFor();
});

test('both games play without the built-ins that Safari 15 lacks', async () => {
  const context = await app.newContext();
  await context.addInitScript(() => {
    const typedArray = Object.getPrototypeOf(Uint8Array);
    for (const { prototype } of [Array, String, typedArray])
      for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'with'])
        delete prototype[name];
    for (const name of ['structuredClone', 'Worker', 'BroadcastChannel']) delete window[name];
    delete Object.hasOwn;
  });
  for (const game of ['solitaire', 'family']) {
    const page = await tab.openApp(context, `${app.site.url}?game=${game}&deal=2`);
    const played = await tab.gameOf(page).evaluate(async (table) => {
      const errors = [];
      table.addEventListener('kc-error', ({ detail }) => errors.push(detail.code));
      let move;
      while (!move) {
        ({ move } = await table.hint());
        await new Promise(requestAnimationFrame);
      }
      return [table.play(move), table.undo(), errors, 'at' in Array.prototype];
    });
    expect(played).toEqual([true, true, [], false]);
  }
});

test('moved into a frame’s document, the game keeps its styles and can be played', async () => {
  const page = await app.open('?deal=1');
  await page.evaluate(async () => {
    const frame = document.createElement('iframe');
    frame.style = 'width: 600px; height: 600px';
    frame.srcdoc = '<body style="margin: 0"></body>';
    await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
    const game = document.querySelector('kc-game');
    game.style.height = '100vh';
    frame.contentDocument.body.append(game);
  });
  const frame = page.frameLocator('iframe');
  const positionOf = (found) => found.evaluate((element) => getComputedStyle(element).position);
  expect(await positionOf(frame.locator('kc-card').first())).toBe('absolute');
  const middleOf = async (pile) => {
    const { x, y, width, height } = await tab.pileOf(frame, pile).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await tab.pileOf(frame, 'c').hover();
  await page.mouse.down();
  await page.mouse.move(...(await middleOf('n')), { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => tab.gameOf(frame).evaluate((game) => game.moves)).toEqual(['cn']);
  await buttonOf(frame, 'Menu').click();
  expect(await positionOf(frame.locator('kc-menu-dialog'))).toBe('absolute');
});
