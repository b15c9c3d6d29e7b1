// Takes the manifest's and the README's screenshots from the built app.
import { mkdir } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { launchBrowser } from '../browser/launch.js';
import { serveSite } from '../browser/server.js';
import { SCREENSHOTS } from '../../entries/app/manifest.ts';
import type { KcGame } from '../../ui/game/kc-game.ts';
import { sourcePath } from './paths.ts';

const FOLDER = sourcePath('../public/screenshots');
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
  if (!family) await page.getByRole('button', { name: 'Skip the pointers' }).click();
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
  const picture = sharp(await page.screenshot()).webp({ quality: 85 });
  await picture.toFile(`${FOLDER}/${name}.webp`);
  await page.close();
}
await Promise.all([browser.close(), site.stop()]);
