import { cp } from 'node:fs/promises';
import { defineConfig } from 'vite';
import { inlineDealList, replacing, sourcePath } from './inlining.ts';
import { minifyLiteralsPlugin } from './minify-literals.ts';
import { asciiOnly, eagerImports, wholeScript } from './one-file.ts';
import { gatherStyles, shortenPrivateNames } from './shrink.ts';

const NOTICE =
  '/*! Kings Corner. Includes Lit (BSD-3-Clause, Google LLC) and idb-keyval (Apache-2.0, Jake Archibald). */';

/** Builds dist/element/kc-game.js. It runs after the site's build, and so is not precached. */
export default defineConfig({
  publicDir: false,
  build: {
    outDir: 'dist/element',
    target: 'es2022',
    lib: {
      entry: sourcePath('entries/one-file/one-file.ts'),
      formats: ['es'],
      fileName: 'kc-game',
    },
    rolldownOptions: {
      output: { minify: true, postBanner: NOTICE, generatedCode: { symbols: false } },
    },
  },
  plugins: [
    minifyLiteralsPlugin,
    inlineDealList,
    replacing('worker/spawn.ts', 'entries/one-file/spawn-self.ts'),
    eagerImports,
    gatherStyles,
    wholeScript,
    shortenPrivateNames(),
    asciiOnly,
    {
      name: 'copy-to-site',
      writeBundle: () => cp('dist/element', 'dist/site/element', { recursive: true }),
    },
  ],
});
