import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const MOST_WORKERS = 8;
const root = fileURLToPath(new URL('..', import.meta.url));

const inBrowser = (name, { timeout = 120_000, setup = 'test/support/find-browser.js' } = {}) => ({
  root,
  test: {
    name,
    include: [`test/${name}/**/*.test.js`],
    globalSetup: setup,
    testTimeout: timeout,
    hookTimeout: timeout,
    expect: { poll: { timeout: 20_000 } },
  },
});

export default defineConfig({
  root,
  test: {
    // By default one core of two would stay idle.
    maxWorkers: Math.min(availableParallelism(), MOST_WORKERS),
    projects: [
      {
        root,
        test: {
          name: 'unit',
          include: ['test/{engine,search,session,storage,table,records,api,cli}/**/*.test.js'],
          // Time limits only catch a hang: speed is the benchmarks' business.
          testTimeout: 60_000,
          // The runner's own loader makes every imported name a getter, which slows a search severalfold.
          execArgv: ['--import', 'tsx'],
          server: { deps: { external: [/\/src\/(engine|search)\//] } },
          isolate: false,
        },
      },
      inBrowser('app'),
      inBrowser('package', { timeout: 300_000 }),
      inBrowser('browsers', { setup: 'test/browsers/programs.js' }),
    ],
  },
});
