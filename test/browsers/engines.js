// Each engine starts with an empty profile, and gives one tab with the same few methods.
import { spawn } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { CHROME_FLAGS } from '../../src/tools/browser/chrome.js';
import { freePort } from '../../src/tools/browser/server.js';

const SIZE = { width: 1024, height: 768 };

async function withPuppeteer(options) {
  const browser = await puppeteer.launch({ defaultViewport: SIZE, timeout: 100_000, ...options });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (code, ...args) => page.evaluate(code, ...args),
    /** Presses the mouse at the first point, and lets go at the last. */
    async stroke([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    press: (letter) => page.keyboard.press(letter),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so its driver gets a display of its own. */
async function startWebKitDriver(children) {
  const screen = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'];
  const xvfb = spawn(process.env.XVFB_PATH, screen, { stdio: ['ignore', 'pipe', 'ignore'] });
  children.push(xvfb);
  const { value: display } = await xvfb.stdout[Symbol.asyncIterator]().next();
  if (!display) throw new Error('Xvfb ended without opening a display.');

  const port = await freePort();
  const env = {
    ...process.env,
    DISPLAY: `:${Number(display)}`,
    GDK_BACKEND: 'x11',
    // Without a graphics card, plain painting is much cheaper than an emulated one.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const args = ['--host=127.0.0.1', `--port=${port}`];
  children.push(spawn(process.env.WEBKIT_DRIVER_PATH, args, { env, stdio: 'ignore' }));
  const address = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${address}/status`), { timeout: 60_000 });
  return address;
}

async function command(url, body, method = body ? 'POST' : 'GET') {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

async function webKit() {
  const children = [];
  const stop = () => children.toReversed().forEach((child) => child.kill());
  let session;
  try {
    const driver = await startWebKitDriver(children);
    const { sessionId } = await command(`${driver}/session`, { capabilities: {} });
    session = `${driver}/session/${sessionId}`;
    await command(`${session}/window/rect`, SIZE);
  } catch (error) {
    stop();
    throw error;
  }

  const act = (type, actions) =>
    command(`${session}/actions`, { actions: [{ id: type, type, actions }] });
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x, y, duration: 0 });
  return {
    goto: (url) => command(`${session}/url`, { url }),
    reload: () => command(`${session}/refresh`, {}),
    evaluate: (code, ...args) =>
      command(`${session}/execute/sync`, { script: `return (${code})(...arguments)`, args }),
    stroke: ([first, ...rest]) =>
      act('pointer', [
        moveTo(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ]),
    press: (value) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      ),
    screenshot: async () => Buffer.from(await command(`${session}/screenshot`), 'base64'),
    close: () => command(session, undefined, 'DELETE').finally(stop),
  };
}

export const ENGINES = {
  Chromium: () => withPuppeteer({ executablePath: process.env.CHROME_PATH, args: CHROME_FLAGS }),
  Firefox: () => withPuppeteer({ executablePath: process.env.FIREFOX_PATH, browser: 'firefox' }),
  WebKit: webKit,
};
