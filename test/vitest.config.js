import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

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
    projects: [
      {
        root,
        test: {
          name: 'unit',
          include: ['test/{engine,search,session,storage,table,records,api,cli}/**/*.test.js'],
          // Time limits only catch a hang: speed is the benchmarks' business.
          testTimeout: 60_000,
        },
      },
      inBrowser('app'),
      inBrowser('package', { timeout: 300_000 }),
      inBrowser('browsers', { setup: 'test/browsers/programs.js' }),
    ],
  },
});
