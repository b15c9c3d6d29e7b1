import { execFile } from 'node:child_process';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Builds a later release into a new temporary folder, and returns that folder. */
export async function buildNextVersion() {
  const folder = await mkdtemp(join(tmpdir(), 'kings-corner-next-'));
  const args = ['build', '--config', 'test/support/next-version.config.js', '--outDir', folder];
  await promisify(execFile)(process.execPath, ['node_modules/vite/bin/vite.js', ...args], {
    cwd: ROOT,
    // The test runner sets this to "test", which would make a development build.
    env: { ...process.env, NODE_ENV: 'production' },
  });
  return folder;
}

export const runsNextVersion = async (page) =>
  (await page.locator('meta[name="next-version"]').count()) > 0;
