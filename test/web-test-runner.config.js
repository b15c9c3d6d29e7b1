import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { build } from 'vite';
import { CHROME_FLAGS, findChrome } from '../src/tools/browser/chrome.js';
import { findHeadlessShell } from '../src/tools/browser/launch.js';
import { freePort } from '../src/tools/browser/server.js';

const MOST_TABS = 4;
const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

async function bundle(path) {
  const [{ output }] = await build({
    configFile: false,
    root: fromRoot(''),
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry: fromRoot(path.slice(1)), formats: ['es'] },
      rolldownOptions: { external: ['/missing.js'], output: { codeSplitting: false } },
    },
  });
  return { type: 'js', body: output[0].code };
}

const bundles = new Map();

/** Serves each test, and the worker, in one piece. Hundreds of requests would take much longer. */
const inOnePiece = {
  name: 'in-one-piece',
  serve({ path }) {
    if (!path.endsWith('.element.test.js') && path !== '/src/entries/worker.ts') return;
    if (!bundles.has(path)) bundles.set(path, bundle(path));
    return bundles.get(path);
  },
};

const shell = findHeadlessShell();

export default {
  rootDir: fromRoot(''),
  files: 'test/**/*.element.test.js',
  // In lower case, the runner takes this name to mean every interface.
  hostname: 'LOCALHOST',
  // The runner's own search starts at a fixed port, where two runs at once can collide.
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [inOnePiece, esbuildPlugin({ ts: true, tsconfig: fromRoot('tsconfig.json') })],
  // Outside the shell, a tab in the background gets neither focus nor animation frames.
  concurrency: shell ? Math.min(availableParallelism(), MOST_TABS) : 1,
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: shell ?? findChrome(),
        headless: shell ? 'shell' : true,
        args: CHROME_FLAGS,
      },
    }),
  ],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000 } },
};
