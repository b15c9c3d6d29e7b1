import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const MOST_WORKERS = 8;
const SOAK_FACTOR = 10;
const IN_BROWSER = ['test/**/*.browser.test.js'];
const JOURNEYS = ['test/**/*.journey.test.js'];
/** Each of these folders is a project of its own. */
const SUITES = 'test/{release,package,browsers}/**';
const root = fileURLToPath(new URL('..', import.meta.url));

/** Time limits only catch a hang: speed is the benchmarks' business. */
const project = (name, { timeout = 120_000, setup, ...others }) => ({
  root,
  test: {
    name,
    include: [`test/${name}/**/*.test.js`],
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
  server: { deps: { external: [/\/src\/(core|tools\/players|games\/\w+\/(rules|search))\//] } },
};

const setup = 'test/support/find-browser.js';

export default defineConfig(({ mode }) => {
  // A script cannot set a variable in the same way on every system.
  if (mode === 'soak') process.env.SOAK ??= String(SOAK_FACTOR);
  return {
    root,
    test: {
      maxWorkers: Math.min(availableParallelism(), MOST_WORKERS),
      projects: [
        project('unit', {
          include: ['test/**/*.test.js'],
          exclude: [...IN_BROWSER, ...JOURNEYS, 'test/**/*.element.test.js', SUITES],
          ...searchesAtFullSpeed,
        }),
        project('app', { setup, include: IN_BROWSER, exclude: [SUITES] }),
        project('journeys', { setup, include: JOURNEYS }),
        project('release', { setup }),
        project('package', { setup, timeout: 600_000 }),
        project('browsers', { setup: 'test/browsers/programs.js' }),
      ],
    },
  };
});
