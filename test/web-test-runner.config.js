import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { CHROME_FLAGS, findChrome } from '../src/tools/browser/chrome.js';
import { freePort } from '../src/tools/browser/server.js';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Serves `import address from './file?url'` as Vite does. */
const urlImports = {
  name: 'url-imports',
  serve({ query, path }) {
    if ('url' in query) return { type: 'js', body: `export default ${JSON.stringify(path)};` };
  },
};

export default {
  rootDir: fromRoot(''),
  files: 'test/**/*.element.test.js',
  // In lower case, the runner takes this name to mean every interface.
  hostname: 'LOCALHOST',
  // The runner's own search starts at a fixed port, where two runs at once can collide.
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [urlImports, esbuildPlugin({ ts: true, tsconfig: fromRoot('tsconfig.json') })],
  // A tab in the background gets neither focus nor animation frames.
  concurrency: 1,
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: findChrome(), args: CHROME_FLAGS } }),
  ],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000 } },
};
