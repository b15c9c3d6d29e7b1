import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('..', import.meta.url));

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
      {
        root,
        test: {
          name: 'app',
          include: ['test/app/**/*.test.js'],
          globalSetup: 'test/support/find-browser.js',
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
