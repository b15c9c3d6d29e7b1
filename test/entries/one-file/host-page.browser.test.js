import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { familyHand, heard, useHost, whenAllReady } from '../../support/host.js';
import { gameOf, movesOf, pileOf, playMoves, stateOf } from '../../support/page.js';
import {
  activate,
  buttonOf,
  dealField,
  dialogOf,
  expectSaid,
  timeOf,
} from '../../support/screens.js';
import { ALARMS } from '../../../src/tools/bench/sizes.js';
import { serveBroker } from '../../../src/tools/relay/serve.ts';
import { SITE } from '../../../src/tools/browser/server.js';
import { pollAhead } from '../../support/clock.js';
import { expectMoves, expectScreenToMatchLog } from '../../support/table.js';

const host = useHost();
const GAME = '<kc-game deal="1"></kc-game>';
const TWO_PEOPLE = '<kc-game game="family" deal="1" seats="Ann, Bob"></kc-game>';

const hint = (page) => gameOf(page).evaluate((game) => game.hint());
const focusOf = (page) => page.evaluate(() => document.activeElement.localName);

test('the one file has not grown by accident, and the site serves the same', () => {
  const built = readFileSync(`${SITE}/../element/kc-game.js`);
  expect(gzipSync(built).length).toBeLessThanOrEqual(ALARMS.oneFile);
  expect(readFileSync(`${SITE}/element/kc-game.js`).equals(built)).toBe(true);
});

test('it asks for nothing but its one file, and leaves the page as it was', async () => {
  const page = await host.newPage({ serviceWorkers: 'allow' });
  const url = host.publish('<input autofocus><kc-game></kc-game>', { script: '' });
  await page.goto(url);
  await expect.poll(() => focusOf(page)).toBe('input');
  const marks = () =>
    page.evaluate(async () => ({
      markup: document.documentElement.outerHTML,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      address: [location.href, history.length, history.state],
      workers: (await navigator.serviceWorker.getRegistrations()).length,
      stored: [document.cookie, localStorage.length, await caches.keys()],
      globals: Object.keys(window).filter((name) => !/^(lit|reactiveElement)/.test(name)),
    }));
  const before = await marks();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));

  await page.evaluate(`import('${host.scriptUrl}').then(() => {})`);
  await whenAllReady(page);
  expect((await hint(page)).verdict).toBe('won');
  expect(page.workers()).toHaveLength(1);
  await playMoves(page, 'd d');
  await gameOf(page).evaluate((game) => game.newDeal());
  expect(await focusOf(page)).toBe('input');
  await buttonOf(page, 'Menu').click();
  await buttonOf(page, 'Play the family game').click();
  await activate(buttonOf(page, 'Start the game'));
  await buttonOf(page, 'End turn').or(buttonOf(page, 'Draw')).waitFor();

  expect(await marks()).toEqual(before);
  expect(requests.filter((address) => !address.startsWith('blob:'))).toEqual([host.scriptUrl]);
  expect(await heard(page, 'kc-error')).toEqual([]);
});

describe('the focus', () => {
  test('decides where keys act', async () => {
    const page = await host.open(`<input>${GAME}${GAME}`);
    const moves = () => gameOf(page).evaluateAll((games) => games.map((game) => game.moves));
    await page.keyboard.press('d');
    await page.locator('input').pressSequentially('dn');
    expect(await moves()).toEqual([[], []]);
    expect(await page.locator('input').inputValue()).toBe('dn');
    await gameOf(page).last().getByText('Deal 1', { exact: true }).click();
    await page.keyboard.press('d');
    expect(await moves()).toEqual([[], ['d']]);
  });

  test('stays in the host when a dialog opens by itself', async () => {
    const page = await host.open(`<input>${TWO_PEOPLE}`);
    await page.locator('input').focus();
    await playMoves(page, familyHand(1));
    await dialogOf(page).waitFor();
    expect(await focusOf(page)).toBe('input');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Escape');
    await dialogOf(page).waitFor({ state: 'detached' });
  });

  test('goes to that dialog when the game had it', async () => {
    const page = await host.open(TWO_PEOPLE);
    await buttonOf(page, 'Undo').focus();
    await playMoves(page, familyHand(1));
    await page.locator('[role="dialog"]:focus-within').waitFor();
  });

  test('is not taken by the choice of games', async () => {
    const page = await host.open('<kc-game chooser></kc-game>');
    await dialogOf(page).waitFor();
    expect(await focusOf(page)).toBe('body');
  });
});

test('several elements play and save apart, with storage keys or without', async () => {
  const page = await host.open(`<kc-game></kc-game><kc-game></kc-game>
    <kc-game storage-key="a" deal="1"></kc-game><kc-game storage-key="b" deal="1"></kc-game>`);
  const states = () =>
    gameOf(page).evaluateAll((games) => games.map(({ deal, moves }) => [deal, moves.length]));
  await gameOf(page).evaluateAll((games) => {
    games.forEach((game, index) => Array.from({ length: index + 1 }, () => game.play('d')));
    return Promise.all(games.map((game) => game.saved));
  });
  const played = await states();
  expect(played.map(([, moves]) => moves)).toEqual([1, 2, 3, 4]);
  await page.reload();
  await whenAllReady(page);
  expect(await states()).toEqual(played);
});

test('loading the script again, as a module or not, is harmless', async () => {
  const page = await host.open(GAME, {
    script: `<script src="${host.scriptUrl}"></script><script src="${host.scriptUrl}"></script>
      ${host.scriptTag}`,
    policy: "require-trusted-types-for 'script'; trusted-types lit-html",
  });
  await pileOf(page, 'd').click();
  expect(await heard(page, 'kc-move')).toHaveLength(1);
  expect(await page.evaluate(() => globalThis.blocked)).toEqual([]);
});

describe('in the DOM', () => {
  test('moved, it carries on: the game, the clock and the bots', async () => {
    const page = await host.open(`${GAME}<aside style="width:320px"></aside>`, {
      device: { fakeClock: true },
    });
    const move = () =>
      gameOf(page).evaluate((game) => document.querySelector('aside').append(game));
    await playMoves(page, 'd');
    await move();
    await pileOf(page, 'd').click();
    await expectMoves(page, 'd d');
    await expectScreenToMatchLog(page);
    expect((await hint(page)).move).not.toBeNull();
    const time = await timeOf(page);
    await pollAhead(page, () => timeOf(page)).not.toBe(time);

    await gameOf(page).evaluate((game) => {
      game.setAttribute('seats', 'easy, easy');
      game.game = 'family';
      return game.ready;
    });
    await move();
    const { length } = await movesOf(page);
    await pollAhead(page, async () => (await movesOf(page)).length).toBeGreaterThan(length);
  });

  function countTimers() {
    const { setTimeout: set, clearTimeout: clear } = window;
    const timers = (globalThis.timers = new Set());
    window.setTimeout = (run, delay) => {
      const id = set(() => timers.delete(id) && run(), delay);
      timers.add(id);
      return id;
    };
    window.clearTimeout = (id) => timers.delete(id) && clear(id);
  }

  test.each([
    ['a solitaire', 'deal="1"'],
    ['a game of bots', 'game="family" seats="hard, hard"'],
  ])('removed, %s leaves no worker, timer or listener, and is freed', async (_, attributes) => {
    const page = await host.open('<main></main>', { before: countTimers });
    const session = await page.context().newCDPSession(page);
    async function listeners() {
      const types = [];
      for (const expression of ['window', 'document']) {
        const { result } = await session.send('Runtime.evaluate', { expression });
        const found = await session.send('DOMDebugger.getEventListeners', result);
        types.push(...found.listeners.map(({ type }) => type));
      }
      return types;
    }
    const before = await listeners();
    // No locator is used here, since Playwright's own would hold the element and add listeners.
    await page.evaluate(async (markup) => {
      document.querySelector('main').innerHTML = markup;
      const game = document.querySelector('kc-game');
      globalThis.weakGame = new WeakRef(game);
      await game.ready;
      game.play('d');
      await game.hint();
    }, `<kc-game ${attributes}></kc-game>`);
    await expect.poll(() => page.workers().length).toBe(1);
    expect(await listeners()).not.toEqual(before);

    const timers = await page.evaluate(async () => {
      const game = document.querySelector('kc-game');
      game.remove();
      await game.saved;
      return globalThis.timers.size;
    });
    expect(timers).toBe(0);
    expect(await listeners()).toEqual(before);
    await expect.poll(() => page.workers().length).toBe(0);
    const freed = () => page.requestGC().then(() => page.evaluate('!weakGame.deref()'));
    await expect.poll(freed).toBe(true);
  });
});

describe('it plays, hints included,', () => {
  async function expectToPlay(page) {
    await pileOf(page, 'd').click();
    await buttonOf(page, 'Hint').click();
    await expectSaid(page, /This wins/);
    await expectScreenToMatchLog(page);
    await buttonOf(page, 'Menu').click();
    await buttonOf(page, 'Settings').click();
    await buttonOf(page, 'Close').click();
    await gameOf(page).evaluate((game) => {
      game.setAttribute('seats', 'Ann, Bob');
      game.game = 'family';
      return game.ready;
    });
    await playMoves(page, 'd');
    expect((await hint(page)).move).not.toBeNull();
  }
  const blockedIn = (page) => page.evaluate(() => [...new Set(globalThis.blocked)]);

  test('under a policy with no inline styles and no workers', async () => {
    const policy = `default-src 'none'; script-src ${host.scriptUrl}`;
    const page = await host.open(GAME, { policy });
    await expectToPlay(page);
    expect(await blockedIn(page)).toEqual(['worker-src']);
  });

  test('under Trusted Types', async () => {
    const policy = "require-trusted-types-for 'script'; trusted-types lit-html";
    const page = await host.open(GAME, { policy });
    await expectToPlay(page);
    expect(page.workers()).toEqual([]);
  });

  test('between phones under Trusted Types', async () => {
    const broker = await serveBroker();
    onTestFinished(() => broker.stop());
    const policy = "require-trusted-types-for 'script'; trusted-types lit-html";
    const game = `<kc-game game="family" seats="Ann, Bob" relay="${broker.url}"></kc-game>`;
    const page = await host.open(game, { policy });
    expect(await page.locator('kc-game').evaluate((table) => table.openTable())).toMatch(/^\d-/);
    await page.getByRole('button', { name: 'Invite' }).click();
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    expect(await blockedIn(page)).toEqual([]);
    expect(readFileSync(`${SITE}/element/phones.js`, 'utf8')).not.toMatch(/lit-html|kc-table/);
  });

  test('in a sandboxed frame with no storage and no forms', async () => {
    const page = await host.newPage();
    const framed = host.publish(GAME);
    await page.goto(
      host.publish(`<iframe sandbox="allow-scripts" width="500" height="700" src="${framed}">`),
    );
    const [, frame] = page.frames();
    await whenAllReady(frame);
    expect((await heard(frame, 'kc-error')).map(({ code }) => code)).toEqual(['storage']);

    for (const [deal, submit] of [
      [7, () => page.keyboard.press('Enter')],
      [1, () => buttonOf(frame, 'Play').click()],
    ]) {
      await buttonOf(frame, 'New').click();
      await (await dealField(frame)).fill(String(deal));
      await submit();
      await expect.poll(async () => (await stateOf(frame)).deal).toBe(deal);
    }
    await expectToPlay(frame);
  });
});

test('without a worker, the page goes on between slices of a search', async () => {
  // On a clock that gains a millisecond at each reading, the slices are the same on any machine.
  const page = await host.open('<kc-game deal="23"></kc-game>', {
    policy: "worker-src 'none'",
    before: () => {
      globalThis.ticks = 0;
      performance.now = () => ++globalThis.ticks;
    },
  });
  const slices = await gameOf(page).evaluate(async (game) => {
    const { port1, port2 } = new MessageChannel();
    const lengths = [];
    let last = globalThis.ticks;
    port1.onmessage = () => {
      if (globalThis.ticks > last) lengths.push(globalThis.ticks - last);
      last = globalThis.ticks;
      port2.postMessage(null);
    };
    port2.postMessage(null);
    await game.hint();
    port1.close();
    return lengths;
  });
  expect(slices.length).toBeGreaterThan(2);
  expect(Math.max(...slices)).toBeLessThan(20);
});
