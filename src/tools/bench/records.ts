// Measures the built app in Chromium, on profiles on disk. docs/records.md gives the method.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { createProfile } from '../browser/launch.js';
import { serveSite } from '../browser/server.js';
import { blankRecord } from '../../core/record.ts';
import type { SolitaireRecord } from '../../games/solitaire/rules/record.ts';
import { isWon } from '../../games/solitaire/rules/rules.ts';
import { writeBackup } from '../../features/backup/file.ts';
import { complete } from '../../core/task.ts';
import { allowWords, parseCount, runCommand } from '../terminal/arguments.ts';
import { median } from '../terminal/output.ts';
import { PLAYERS } from '../players/solitaire.ts';

type Game = HTMLElementTagNameMap['kc-game'];

const GAMES = 10_000;
const DISTINCT_DEALS = 200;
const HOUR_MS = 3_600_000;
const MOVES_SAVED = 20;
/** Lets a page finish dealing and loading before the next thing is timed. */
const REST_MS = 500;
/** Each of these deals starts with an Ace in the north, after which a card can go to and fro. */
const LONG_LOGS = [
  { deal: 4, moves: 10_000 },
  { deal: 9, moves: 100_000 },
];

/** The fair player's games, over and over, one an hour up to now. */
function finishedGames(): SolitaireRecord[] {
  const logs = Array.from({ length: DISTINCT_DEALS }, (_, place) => {
    const deal = 11 + place * 249;
    return { deal, log: PLAYERS.fair(deal) };
  });
  return Array.from({ length: GAMES }, (_, index): SolitaireRecord => {
    const { deal, log } = logs[index % DISTINCT_DEALS];
    const at = Date.now() - (GAMES - index) * HOUR_MS;
    const status = isWon(log.state) ? 'won' : 'lost';
    const result = {
      status,
      at,
      moveCount: log.step.count,
      elapsed: 300_000,
      aided: false,
    } as const;
    const moves = log.moves.join(' ');
    return { ...blankRecord(deal, at), game: 'solitaire', grade: 'medium', moves, result };
  });
}

async function load(page: Page, address: string): Promise<number> {
  await page.goto(address);
  return page.evaluate(() => (window as unknown as { readyAt: Promise<number> }).readyAt);
}

async function openDevice(address: string) {
  const profile = await createProfile();
  const context = await profile.launch({ serviceWorkers: 'block' });
  context.setDefaultTimeout(300_000);
  // tsx names the functions that it compiles, with a helper that a page does not have.
  await context.addInitScript(`window.__name = (named) => named;
    window.readyAt = new Promise((done) => addEventListener('DOMContentLoaded', done))
      .then(() => document.querySelector('kc-game').ready)
      .then(() => performance.now());`);
  const page = await context.newPage();
  await load(page, `${address}?deal=1`);
  await page.locator('kc-game').evaluate((game: Game) => {
    game.play('d');
    return game.saved;
  });
  const close = () => context.close().then(profile.remove);
  return { page, close };
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** From a press of the button until the frame after its dialog shows something. */
async function timeDialog(page: Page, name: string, selector: string): Promise<number> {
  return button(page, name).evaluate(async (pressed: HTMLElement, wanted) => {
    const game = document.querySelector('kc-game');
    const dialog = () =>
      game?.shadowRoot?.querySelector('[exportparts=dialog]:not([inert])')?.shadowRoot;
    const started = performance.now();
    pressed.click();
    do await new Promise(requestAnimationFrame);
    while (!dialog()?.querySelector(wanted));
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - started;
  }, selector);
}

async function importGames(page: Page, games: readonly SolitaireRecord[]) {
  const [text] = complete(writeBackup({ games, current: {} }));
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await button(page, 'Back up or restore').click();
  await button(page, 'Import a file').waitFor();
  const tasks = await page.evaluateHandle(() => {
    const lengths: number[] = [];
    const observer = new PerformanceObserver((list) =>
      lengths.push(...list.getEntries().map(({ duration }) => duration)),
    );
    observer.observe({ type: 'longtask' });
    return lengths;
  });
  const folder = await mkdtemp(join(tmpdir(), 'kings-corner-bench-'));
  const file = join(folder, 'backup.json');
  await writeFile(file, text);
  const started = performance.now();
  await page.locator('input[type=file]').setInputFiles(file);
  await button(page, 'Import').click();
  await page.getByText(/^Imported/).waitFor();
  const took = performance.now() - started;
  await rm(folder, { recursive: true });
  return { took, longestTask: Math.max(0, ...(await tasks.jsonValue())), size: text.length };
}

/** The mean time from a move until it is stored. */
const timeSaving = (page: Page): Promise<number> =>
  page.locator('kc-game').evaluate(async (game: Game, moves) => {
    const started = performance.now();
    for (let move = 0; move < moves; move++) {
      if (!(move % 2 ? game.undo() : game.play('d'))) throw new Error('The move was refused');
      await game.saved;
    }
    return (performance.now() - started) / moves;
  }, MOVES_SAVED);

/** From asking for a stored game until it is drawn. */
const timeResuming = (page: Page, deal: number, moves: number): Promise<number> =>
  page.locator('kc-game').evaluate(
    async (game: Game, wanted) => {
      const started = performance.now();
      game.deal = wanted.deal;
      await game.ready;
      const took = performance.now() - started;
      if (game.moves.length !== wanted.moves) throw new Error('The game did not resume');
      game.deal = 1;
      await game.ready.then(() => game.saved);
      return took;
    },
    { deal, moves },
  );

function report(times: Record<string, number[]>): void {
  const of = (name: string): number => median(times[name]);
  const line = (name: string, figure: string, target = '', met?: boolean): void =>
    console.log(
      name.padEnd(44) + figure.padEnd(30) + (target && `${target}: ${met ? 'met' : 'MISSED'}`),
    );
  const ms = (name: string): string => `${of(name).toFixed(1)} ms`;
  for (const name of ['Start-up', 'Saving a move']) {
    const ratio = of(`${name}, full`) / of(`${name}, empty`);
    line(`${name}, empty store`, ms(`${name}, empty`));
    line(
      `${name}, 10,000 games`,
      `${ms(`${name}, full`)} (×${ratio.toFixed(2)})`,
      '×1.2',
      ratio <= 1.2,
    );
  }
  line('Statistics open', ms('statistics'), '500 ms', of('statistics') <= 500);
  line('New dialog opens', ms('new'));
  line('New dialog lists the unfinished games', ms('unfinished'));
  const [short, long] = LONG_LOGS.map(({ moves }) => `log of ${moves}`);
  const growth = of(long) / of(short);
  line('A log of 10,000 moves resumes', ms(short), '100 ms', of(short) <= 100);
  line(
    'A log of 100,000 moves resumes',
    `${ms(long)} (×${growth.toFixed(1)})`,
    '×10',
    growth <= 10,
  );
}

await runCommand(
  'npm run -s bench:records -- [--rounds N]',
  ['rounds'],
  async ({ words, options }) => {
    allowWords(words, 0);
    const rounds = parseCount('rounds', options.rounds ?? '11', 1000);
    const site = await serveSite();
    const address = site.url;
    const devices = { empty: await openDevice(address), full: await openDevice(address) };
    try {
      const { page } = devices.full;
      const longGames = LONG_LOGS.map(({ deal, moves }): SolitaireRecord => {
        const log = Array.from({ length: moves }, (_, move) =>
          move ? (move % 2 ? 'wn' : 'nw') : 'n1',
        );
        return { ...blankRecord(deal), game: 'solitaire', moves: log.join(' ') };
      });
      const imported = await importGames(page, [...finishedGames(), ...longGames]);

      const times: Record<string, number[]> = {};
      const note = (name: string, time: number): number => (times[name] ??= []).push(time);
      for (let round = 0; round < rounds; round++) {
        // By turns, so that whatever else the machine is doing weighs on both alike.
        for (const [name, device] of Object.entries(devices)) {
          await load(device.page, address);
          await device.page.waitForTimeout(REST_MS);
          note(`Start-up, ${name}`, await load(device.page, address));
          await device.page.waitForTimeout(REST_MS);
          note(`Saving a move, ${name}`, await timeSaving(device.page));
        }
        const afresh = () => load(page, address).then(() => page.waitForTimeout(REST_MS));
        await button(page, 'Home').click();
        note('statistics', await timeDialog(page, 'Statistics and history', '.tiles'));
        await afresh();
        note('new', await timeDialog(page, 'New', '.main'));
        await afresh();
        note('unfinished', await timeDialog(page, 'New', '.row'));
        for (const { deal, moves } of LONG_LOGS) {
          await afresh();
          note(`log of ${moves}`, await timeResuming(page, deal, moves));
        }
      }
      report(times);
      const [size, seconds] = [imported.size / 2 ** 20, imported.took / 1000];
      console.log(
        `Importing the games (${size.toFixed(1)} MB) took ${seconds.toFixed(1)} s; its longest task, ${Math.round(imported.longestTask)} ms.`,
      );
      console.error(
        `Medians of ${rounds} rounds on ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}.`,
      );
    } finally {
      await Promise.all([devices.empty.close(), devices.full.close(), site.stop()]);
    }
  },
);
