// Takes the manifest's and the README's screenshots from the built app.
import { mkdir, writeFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../browser/launch.js';
import { serveSite } from '../browser/server.js';
import { SCREENSHOTS } from '../../entries/app/manifest.ts';
import type { KcGame } from '../../ui/game/kc-game.ts';

const FOLDER = new URL('../../../public/screenshots/', import.meta.url);
const PHONE_PIXELS = 2;
const SETTLE_MS = 1200;

/** Follows hints for at least `count` moves, up to one that moves a card. */
async function playInto(game: KcGame, count: number): Promise<void> {
  for (;;) {
    const { move } = await game.hint();
    if (move && move.length > 1 && game.moves.length >= count) return;
    if (move) game.play(move);
    else await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

async function stage(page: Page, url: string, family: boolean): Promise<void> {
  await page.goto(url + (family ? '?game=family&deal=21' : '?deal=3'));
  const game = page.locator('kc-game');
  if (family) await game.evaluate((element) => element.setAttribute('seats', 'person,easy,normal'));
  await page.getByRole('button', { name: 'Skip the pointers' }).click();
  await game.evaluate(playInto, family ? 16 : 58);
  await page.waitForTimeout(SETTLE_MS);
}

const browser = await launchBrowser();
const site = await serveSite();
await mkdir(FOLDER, { recursive: true });
for (const { name, width, height } of SCREENSHOTS) {
  const scale = width < height ? PHONE_PIXELS : 1;
  const viewport = { width: width / scale, height: height / scale };
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: scale,
    serviceWorkers: 'block',
  });
  await stage(page, site.url, name.startsWith('family'));
  const session = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...viewport, scale };
  const { data } = await session.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 85,
    clip,
  });
  await writeFile(new URL(`${name}.webp`, FOLDER), Buffer.from(data, 'base64'));
  await page.close();
}
await Promise.all([browser.close(), site.stop()]);
