import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const MOST_WORKERS = 8;
const SOAK_FACTOR = 10;
const root = fileURLToPath(new URL('..', import.meta.url));

/** Time limits only catch a hang: speed is the benchmarks' business. */
const project = (name, { folders = name, timeout = 120_000, setup, ...others }) => ({
  root,
  test: {
    name,
    include: [`test/${folders}/**/*.test.js`],
    globalSetup: setup,
    testTimeout: timeout * Number(process.env.SOAK ?? 1),
    hookTimeout: timeout * Number(process.env.SOAK ?? 1),
    expect: { poll: { timeout: 20_000 } },
    server: { deps: { external: [/\/dist\//] } },
    // Loading the libraries again for each file would take a tenth of the time.
    isolate: false,
    ...others,
  },
});

/** The runner's own loader makes every imported name a getter, which slows a search severalfold. */
const searchesAtFullSpeed = {
  execArgv: ['--import', 'tsx'],
  server: { deps: { external: [/\/src\/(core|games\/\w+\/(rules|search))\//] } },
};

const setup = 'test/support/find-browser.js';

export default defineConfig(({ mode }) => {
  // A script cannot set a variable in the same way on every system.
  if (mode === 'soak') process.env.SOAK ??= String(SOAK_FACTOR);
  return {
    root,
    test: {
      // A browser test spends part of its time waiting, which one more worker can use.
      maxWorkers: Math.min(availableParallelism() + 1, MOST_WORKERS),
      projects: [
        project('unit', {
          folders: '{core,games,i18n,play,relay,storage,ui,features,entries,tools}',
          ...searchesAtFullSpeed,
        }),
        project('app', { setup }),
        project('release', { setup }),
        project('package', { setup, timeout: 600_000 }),
        project('browsers', { setup: 'test/browsers/programs.js' }),
      ],
    },
  };
});
