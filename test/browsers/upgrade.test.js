import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SITE } from '../../src/tools/browser/server.js';
import { useApp } from '../support/app.js';
import { database } from '../support/database.js';
import * as tab from '../support/page.js';
import { press, setAttributes } from '../support/screens.js';

const RELEASE = '89f26658ecc4c953020861ea7554d15e5d52c13a';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const app = useApp();
const hasRelease = spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: ROOT }).status === 0;
if (!hasRelease) console.warn('Upgrading is not tested: this copy lacks the history.');
let checkout;

/** Builds that release from the repository's history, which a shallow clone lacks. */
beforeAll(async () => {
  if (!hasRelease) return;
  checkout = await mkdtemp(join(tmpdir(), 'kings-corner-release-'));
  const run = (program, ...args) =>
    execFileSync(program, args, {
      cwd: checkout,
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'pipe',
    });
  run('git', 'clone', '--shared', '--no-checkout', ROOT, '.');
  run('git', 'checkout', RELEASE);
  await symlink(join(ROOT, 'node_modules'), join(checkout, 'node_modules'));
  run(process.execPath, 'node_modules/vite/bin/vite.js', 'build');
});
afterAll(() => checkout && rm(checkout, { recursive: true }));

const scriptOf = (page) => page.locator('script[type=module]').getAttribute('src');

async function update(page) {
  const old = await scriptOf(page);
  await Promise.all([page.waitForEvent('load'), press(page, /^Update$/)]);
  await tab.whenReady(page);
  expect(await scriptOf(page)).not.toBe(old);
}

async function playHints(page, count) {
  for (let played = 0; played < count; played++)
    await tab.askGame(page, async (game) => game.play((await game.hint()).move));
  await tab.whenSaved(page);
}

test.runIf(hasRelease).for([
  { game: 'solitaire', deal: 1 },
  { game: 'family', seats: 'Ann, Bob', deal: 1 },
])(
  'a tab of 89f2665 that plays on at $game, after another has updated, loses no move',
  async (attributes) => {
    app.site.swap(join(checkout, 'dist/site'));
    const context = await app.newContext({ serviceWorkers: 'allow' });
    const first = await tab.openApp(context, `${app.site.url}?deal=1`);
    await tab.whenOffline(first);
    await setAttributes(first, attributes);
    await playHints(first, 2);
    const second = await tab.openApp(context, `${app.site.url}?game=${attributes.game}`);
    const storedGame = async () => {
      const stored = await database(second);
      return {
        ...stored[`game/${attributes.game}/${stored[`current/${attributes.game}`]}`],
        elapsed: 0,
      };
    };
    const before = await storedGame();

    app.site.swap(SITE);
    await first.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await second.getByRole('button', { name: 'Update', exact: true }).waitFor();
    await update(first);
    await tab.whenSaved(first);
    expect(await storedGame()).toStrictEqual(before);

    await playHints(second, 3);
    const { moves } = await tab.stateOf(second);
    expect(moves.length).toBeGreaterThanOrEqual(5);
    await tab.whenSaved(first);
    await update(second);
    expect(await tab.movesOf(second)).toEqual(moves);
    await expect.poll(() => tab.movesOf(first)).toEqual(moves);
  },
);
