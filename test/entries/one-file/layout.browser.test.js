import { describe, expect, test } from 'vitest';
import { useHost } from '../../support/host.js';
import { fingerOf, mouseOf, pointOf } from '../../support/input.js';
import { gameOf, movesOf, pileOf } from '../../support/page.js';
import { buttonOf, dialogOf, partOf } from '../../support/screens.js';
import { expectMoves, expectScreenToMatchLog, whenStill } from '../../support/table.js';

const host = useHost();
const GAME = '<kc-game deal="1"></kc-game>';

const feltOf = (page) => partOf(page, 'felt');
async function sizeOf(page) {
  const { width, height } = await feltOf(page).boundingBox();
  return [width, height];
}

/** The piles and buttons that stick out of the felt. */
async function astray(page) {
  await whenStill(page);
  return page.locator('kc-pile, [part~="button"]').evaluateAll(
    (parts, felt) =>
      parts.flatMap((part) => {
        const { x, y, right, bottom } = part.getBoundingClientRect();
        const inside =
          Math.min(x - felt.x, y - felt.y) > -1 &&
          Math.max(right - felt.x - felt.width, bottom - felt.y - felt.height) < 1;
        return inside ? [] : [part.pile ?? part.textContent];
      }),
    await feltOf(page).boundingBox(),
  );
}

/** Runs in the page: the furthest that any of these can be scrolled sideways. */
const sidewaysScroll = (boxes) =>
  Math.max(
    ...boxes.map((box) =>
      /auto|scroll/.test(getComputedStyle(box).overflowX) ? box.scrollWidth - box.clientWidth : 0,
    ),
  );

describe('its size', () => {
  const restyle = (page, container, own = '') =>
    page.evaluate(
      (styles) => {
        document.querySelector('div').style = styles[0];
        document.querySelector('kc-game').style = styles[1];
      },
      [container, own],
    );

  test('follows any kind of container, and is useful in one without a height', async () => {
    const page = await host.open(`<div>${GAME}</div>`);
    for (const [container, own, size] of [
      ['width:500px', '', [500, 640]],
      ['width:500px; height:400px', '', [500, 400]],
      ['width:500px', 'height:900px', [500, 900]],
      ['width:500px', 'max-height:450px', [500, 450]],
      ['width:600px', 'aspect-ratio:3/2; height:auto', [600, 400]],
      ['width:500px', 'border:5px solid', [490, 640]],
      ['display:flex; width:700px', '', [700, 640]],
      ['display:flex; width:280px', '', [280, 640]],
      ['display:flex; flex-direction:column; width:400px; min-height:700px', 'flex:1', [400, 700]],
      ['display:grid; width:280px; height:480px', '', [280, 480]],
      ['display:inline-block', '', [390, 640]],
      ['position:fixed; inset:0', '', [1024, 768]],
    ]) {
      await restyle(page, container, own);
      expect(await sizeOf(page), `${container} | ${own}`).toEqual(size);
      expect(await astray(page), `${container} | ${own}`).toEqual([]);
    }
  });

  test.each(['deal="1"', 'game="family" seats="Ann, Bob:easy, Cy:easy, Di:easy"'])(
    'at 280 px, %s and its dialogs fit',
    async (attributes) => {
      const page = await host.open(`<div style="width:280px"><kc-game ${attributes}></kc-game>`);
      expect(await astray(page)).toEqual([]);
      for (const name of ['New', 'How to play', 'Menu']) {
        await buttonOf(page, name).click();
        await dialogOf(page).waitFor();
        expect(await dialogOf(page).locator(':scope, *').evaluateAll(sidewaysScroll), name).toBe(0);
        await page.keyboard.press('Escape');
      }
    },
  );

  test('is found when it starts hidden, and again when it changes while hidden', async () => {
    const page = await host.open(`<div style="display:none">${GAME}</div>`);
    expect(await gameOf(page).evaluate((game) => game.play('d'))).toBe(true);
    await restyle(page, 'width:700px');
    await expectScreenToMatchLog(page);
    await restyle(page, 'display:none');
    await gameOf(page).evaluate((game) => game.play('cn') && new Promise(requestAnimationFrame));
    await restyle(page, 'width:300px');
    expect(await astray(page)).toEqual([]);
    await expectScreenToMatchLog(page);

    await gameOf(page).evaluate((game) => (game.hidden = true));
    expect(await feltOf(page).boundingBox()).toBeNull();
  });
});

test.each(['scale(0.5)', 'scale(1.4, 0.8)'])(
  'under %s, a dragged card stays under the pointer',
  async (transform) => {
    const page = await host.open(
      `<div style="width:600px; transform:${transform}; transform-origin:0 0">${GAME}</div>`,
    );
    await whenStill(page);
    const mouse = await mouseOf(page);
    const north = await pointOf(page, 'n');
    await mouse.down('c');
    await mouse.moveTo(north);
    const held = await pointOf(page, page.locator('kc-card.held'));
    expect(Math.hypot(held.x - north.x, held.y - north.y)).toBeLessThan(1.5);
    await mouse.up();
    await expectMoves(page, 'cn');
  },
);

test('a finger drags a card without scrolling the host, which scrolls from the felt', async () => {
  const page = await host.open(`${GAME}<p style="height:3000px"></p>`, {
    device: { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true },
  });
  await whenStill(page);
  const finger = await fingerOf(page);
  await finger.drag('c', 'n');
  await expectMoves(page, 'cn');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await finger.drag(partOf(page, 'message').getByRole('paragraph'), { x: 195, y: 100 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

describe('the host’s styles', () => {
  /** Every computed style of everything that the element draws. */
  const looksOf = (page) =>
    feltOf(page).evaluate((felt) => {
      const inside = (node) =>
        [...node.children, ...(node.shadowRoot?.children ?? [])].flatMap((child) =>
          child.localName === 'svg' ? [child] : [child, ...inside(child)],
        );
      const names = [...getComputedStyle(felt)].filter((name) => !name.startsWith('--'));
      // What is announced changes meanwhile, and so does the width of the clock.
      const changing = (part) =>
        part.closest('[role="log"]') || part.parentElement?.closest('[part~="header"]');
      const parts = inside(felt).filter((part) => part.localName === 'button' || !changing(part));
      return parts.map((part) => {
        const style = getComputedStyle(part);
        return `${part.localName} ${names.map((name) => style.getPropertyValue(name)).join()}`;
      });
    });

  test('do not reach in, by a selector or by inheritance', async () => {
    const page = await host.open(`<div style="width:400px; height:640px">${GAME}</div>`);
    await page.keyboard.press('Tab');
    await page.keyboard.press('l');
    await dialogOf(page).waitFor();
    await whenStill(page);
    const before = await looksOf(page);
    await page.addStyleTag({
      content: `
        html { font-size: 62.5%; --card: red; --width: 9px; --accent: red; --ink: red; --felt: red }
        * { box-sizing: content-box; font: italic 30px/3 cursive; color: red; letter-spacing: 4px;
          word-spacing: 9px; text-transform: uppercase; text-align: right; text-indent: 40px;
          white-space: pre; text-shadow: 1px 1px red; direction: rtl; cursor: wait; fill: red }
        button, header, p, svg, .dialog, .bar { display: none !important }`,
    });
    await whenStill(page);
    const after = await looksOf(page);
    expect(before.length).toBeGreaterThan(100);
    expect(after.filter((look, index) => look !== before[index]).length).toBe(0);
  });

  test('leave a game to play even when they unset everything', async () => {
    const page = await host.open(`<style>body * { all: unset; display: revert }</style>${GAME}`);
    expect(await astray(page)).toEqual([]);
    await pileOf(page, 'd').click();
    expect(await movesOf(page)).toEqual(['d']);
    expect(await sizeOf(page)).toEqual([1008, 640]);
  });

  test('can still let the pointer through it', async () => {
    const page = await host.open(`<div style="pointer-events:none">${GAME}</div>`);
    const { x, y } = await pointOf(page, 'd');
    const hit = await page.evaluate((at) => document.elementFromPoint(...at).localName, [x, y]);
    expect(hit).toBe('body');
  });
});
