// Measures the built app in Chromium. docs/performance.md explains each figure.
import { cpus, loadavg } from 'node:os';
import type { CDPSession, Page } from 'playwright-core';
import { PHONE, launchBrowser } from '../browser/launch.js';
import { serveSite } from '../browser/server.js';
import { percentile } from './percentile.ts';
import { ALARMS, firstMoveBytes, oneFileBytes, precachedBytes } from './sizes.js';
import { DRAW, sourceOf, targetOf } from '../../core/rules.ts';
import type { KcGame } from '../../ui/game/kc-game.ts';

const SLOW_CPU = { rate: 4 };
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
const VISITS = 5;
/** Event Timing reports nothing quicker than this, so quicker inputs count as this. */
const QUICKEST_MS = 16;
/** Between inputs: a brisk player, and longer than a double tap. */
const THINKING_MS = 350;
/** How long a finger stays down in a tap, and rests over a pile before it drops a card. */
const PRESS_MS = 80;
const DRAG_FRAMES = 60;
const IDLE_MS = 5000;
const GAMES = 200;
const FLOOR_TAPS = 40;
/** Of each kind, in the run for tuning. */
const QUICK_INPUTS = 24;
/** An input may take this many times the floor, and a task this many milliseconds. */
const TARGET = { floors: 2, task: 100 };
const BARE_BUTTON = `<meta name="viewport" content="width=device-width">
  <button style="width:200px;height:200px" onclick="this.textContent++">0</button>`;

interface Probe {
  inputs: Record<number, number>;
  longTasks: number[];
  callbacks: number;
  firstMove: Promise<number>;
}
declare const probe: Probe;

// Text, since tsx would add helpers to a function that the page does not have.
const PROBE = `
  globalThis.probe = { inputs: {}, longTasks: [], callbacks: 0 };
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) probe.inputs[id] = Math.max(probe.inputs[id] ?? 0, duration);
    }
  }).observe({ type: 'event', durationThreshold: ${QUICKEST_MS} });
  new PerformanceObserver((list) => {
    probe.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const original = globalThis[name];
    globalThis[name] = (run, delay) => original((time) => (probe.callbacks++, run(time)), delay);
  }`;

/** Presses Solitaire, if asked, and then the stock, each in the first frame that has it. */
const EAGER_PLAYER = `
  probe.firstMove = new Promise((resolve) => {
    addEventListener('kc-move', () => requestAnimationFrame(() => resolve(performance.now())));
    (function look() {
      const root = document.querySelector('kc-game')?.shadowRoot;
      const choice = root?.querySelector('kc-home-dialog')?.shadowRoot?.querySelector('.game button');
      const table = root?.querySelector('.game:not([inert]) kc-table');
      const stock = table?.shadowRoot?.querySelector('[pile=d]')?.shadowRoot?.querySelector('button');
      (choice ?? stock)?.click();
      if (choice || !stock) requestAnimationFrame(look);
    })();
  });`;

const browser = await launchBrowser();
const site = await serveSite({ gzip: true });

async function withPage<Result>(
  measure: (page: Page, session: CDPSession) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await page.addInitScript(PROBE);
  await session.send('Performance.enable');
  return measure(page, session).finally(() => context.close());
}

const inGame = <Result>(
  page: Page,
  run: (game: KcGame) => Result | Promise<Result>,
): Promise<Result> =>
  page.locator('kc-game').evaluate(run as (element: Element) => Result | Promise<Result>);

/** Opens a game, and lets the deal and the service worker's installation finish. */
async function settle(page: Page, query: string): Promise<void> {
  await page.goto(site.url + query);
  await page.locator('[pile=d]').waitFor();
  await page.waitForTimeout(IDLE_MS);
}

async function metrics(session: CDPSession): Promise<Record<string, number>> {
  const { metrics: list } = await session.send('Performance.getMetrics');
  return Object.fromEntries(list.map(({ name, value }) => [name, value]));
}

const size = (bytes: number, alarm: number): string =>
  `${bytes} B gzipped, ${bytes <= alarm ? 'under' : 'OVER'} the alarm at ${alarm}`;

async function centreOf(page: Page, pile: string): Promise<[number, number]> {
  const box = await page.locator(`kc-pile[pile="${pile}"]`).boundingBox();
  if (!box) throw new Error(`There is no pile ${pile}`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function firstVisit(query: string): Promise<string> {
  const { bytes } = await withPage((page) => firstMoveBytes(page, site.url + query));
  const times: number[] = [];
  while (times.length < VISITS) {
    const time = await withPage(async (page, session) => {
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      await session.send('Emulation.setCPUThrottlingRate', SLOW_CPU);
      await page.addInitScript(EAGER_PLAYER);
      await page.goto(site.url + query, { waitUntil: 'commit' });
      return page.evaluate(() => probe.firstMove);
    });
    times.push(Math.round(time));
  }
  return `${size(bytes, ALARMS.firstMove)}; first move after a median of ${percentile(times, 0.5)} ms (${times.join(', ')})`;
}

/** Taps a point, or drags from it to another. */
async function touch(
  page: Page,
  session: CDPSession,
  [x, y]: number[],
  end?: number[],
): Promise<void> {
  const [endX, endY] = end ?? [x, y];
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  for (const share of end ? [0.25, 0.5, 0.75, 1] : []) {
    const point = { x: x + (endX - x) * share, y: y + (endY - y) * share };
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await page.waitForTimeout(PRESS_MS);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

interface Timing {
  readonly text: string;
  /** The 95th percentile, in milliseconds. */
  readonly slowest: number;
  readonly longestTask: number;
}

/** Slows the CPU, makes some inputs, and says how soon they were painted and what they cost. */
async function timeInputs(
  page: Page,
  session: CDPSession,
  cpu: typeof SLOW_CPU,
  makeInputs: () => Promise<number>,
): Promise<Timing> {
  await session.send('Emulation.setCPUThrottlingRate', cpu);
  await page.evaluate(() => void (probe.longTasks = []));
  const before = await metrics(session);
  const inputs = await makeInputs();
  const after = await metrics(session);
  const { slow, longTasks } = await page.evaluate(() => ({
    slow: Object.values(probe.inputs),
    longTasks: probe.longTasks,
  }));
  const all = [...slow, ...Array<number>(Math.max(0, inputs - slow.length)).fill(QUICKEST_MS)];
  const each = (name: string, scale = 1): number =>
    Math.round((scale * (after[name] - before[name])) / inputs);
  const text = [
    `${inputs} inputs to next paint: median ${percentile(all, 0.5)} ms, 95th percentile ${percentile(all, 0.95)} ms`,
    `${longTasks.length} tasks over 50 ms, the longest ${Math.max(0, ...longTasks)} ms`,
    `an input takes ${each('TaskDuration', 1000)} ms of the main thread and ${each('RecalcStyleCount')} style recalculations`,
    `load ${loadavg()[0].toFixed(1)}`,
  ].join('; ');
  return { text, slowest: percentile(all, 0.95), longestTask: Math.max(0, ...longTasks) };
}

/** What the browser and the machine take by themselves: taps on a page that is only a button. */
const floor = (taps = FLOOR_TAPS): Promise<Timing> =>
  withPage(async (page, session) => {
    await page.route(site.url, (route) =>
      route.fulfill({ contentType: 'text/html', body: BARE_BUTTON }),
    );
    await page.goto(site.url);
    return timeInputs(page, session, SLOW_CPU, async () => {
      for (let tap = 0; tap < taps; tap++) {
        await touch(page, session, [100, 100]);
        await page.waitForTimeout(THINKING_MS);
      }
      return taps;
    });
  });

/** Plays a game by touch, with a hint before each move: to its end, or for `most` inputs. */
const playGame = (query: string, cpu = SLOW_CPU, most = Infinity): Promise<Timing> =>
  withPage(async (page, session) => {
    await settle(page, query);
    return timeInputs(page, session, cpu, async () => {
      let inputs = 0;
      while (inputs < most && (await inGame(page, ({ status }) => status)) === 'playing') {
        const { move } = await inGame(page, (element) => element.hint());
        await page.waitForTimeout(THINKING_MS);
        if (!move) continue;
        inputs++;
        if (move === 'p') await page.keyboard.press('e');
        else {
          const from = await centreOf(page, sourceOf(move));
          await touch(
            page,
            session,
            from,
            move === DRAW ? undefined : await centreOf(page, targetOf(move)),
          );
        }
        await page.waitForTimeout(THINKING_MS);
      }
      if (inputs < most) await page.waitForTimeout(IDLE_MS);
      return inputs;
    });
  });

/** Each game beside a floor taken just before it, since the machine's speed drifts. */
async function input(most?: number): Promise<string> {
  let lines = '';
  for (const game of ['solitaire', 'family']) {
    const bare = await floor(most);
    const played = await playGame(`?game=${game}&deal=1`, SLOW_CPU, most);
    const floors = played.slowest / bare.slowest;
    const met = floors <= TARGET.floors && played.longestTask <= TARGET.task;
    lines += `
  floor: ${bare.text}
  ${game}: ${played.text}
  ${floors.toFixed(1)} times the floor; the target is ${met ? 'met' : 'MISSED'}`;
  }
  return lines;
}

const dragging = (): Promise<string> =>
  withPage(async (page, session) => {
    await settle(page, '?deal=1');
    const [from, to] = [await centreOf(page, 'n'), await centreOf(page, 's')];
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(from[0], from[1] + 20);
    await page.waitForTimeout(THINKING_MS);
    const before = await metrics(session);
    await page.mouse.move(...to, { steps: DRAG_FRAMES });
    return `${(await metrics(session)).LayoutCount - before.LayoutCount} layouts in ${DRAG_FRAMES} frames`;
  });

const idle = (): Promise<string> =>
  withPage(async (page) => {
    await settle(page, '?deal=1');
    await page.keyboard.press('d');
    async function callbacks(): Promise<number> {
      await page.waitForTimeout(IDLE_MS);
      await page.evaluate(() => void (probe.callbacks = 0));
      await page.waitForTimeout(IDLE_MS);
      return page.evaluate(() => probe.callbacks);
    }
    const visible = await callbacks();
    // A headless page is never hidden, so it is told that it is.
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    return `${visible} timer or frame callbacks in ${IDLE_MS / 1000} s; ${await callbacks()} when hidden`;
  });

const heap = (): Promise<string> =>
  withPage(async (page, session) => {
    await settle(page, '?deal=1');
    const samples: string[] = [];
    for (let played = 0; played <= GAMES; played++) {
      if (played && played % (GAMES / 4) === 0) {
        await inGame(page, (game) => ((game.deal = 1), game.ready));
        await page.waitForTimeout(IDLE_MS);
        await session.send('HeapProfiler.collectGarbage');
        const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics(session);
        samples.push(
          `${played}: ${Math.round(JSHeapUsedSize / 1000)} KB, ${Nodes} nodes, ${JSEventListeners} listeners`,
        );
      }
      await inGame(page, async (game) => {
        await game.newDeal();
        for (let hint = await game.hint(); hint.move; hint = await game.hint())
          game.play(hint.move);
      });
    }
    return samples.join('; ');
  });

const MEASURES: Record<string, () => Promise<string> | string> = {
  precache: () => size(precachedBytes().bytes, ALARMS.precached),
  'one-file': () => size(oneFileBytes(), ALARMS.oneFile),
  'first-visit': () => firstVisit(''),
  'first-link': () => firstVisit('?deal=1'),
  input: () => input(),
  'solitaire-full-speed': async () => (await playGame('?deal=1', { rate: 1 })).text,
  'family-full-speed': async () => (await playGame('?game=family&deal=1', { rate: 1 })).text,
  dragging,
  idle,
  heap,
  quick: () => input(QUICK_INPUTS),
};

const asked = process.argv.slice(2);
if (asked.some((name) => !(name in MEASURES))) {
  console.error(`The measures are ${Object.keys(MEASURES).join(', ')}.`);
  process.exitCode = 2;
} else {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0]}, Chromium ${browser.version()}`,
  );
  for (const name of asked.length
    ? asked
    : Object.keys(MEASURES).filter((one) => one !== 'quick')) {
    console.log(`${name}: ${await MEASURES[name]()}`);
  }
}
await Promise.all([browser.close(), site.stop()]);
