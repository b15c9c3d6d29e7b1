import { cp } from 'node:fs/promises';
import { defineConfig } from 'vite';
import { inlineDealList, replacing, sourcePath } from './inlining.ts';
import { minifyLiteralsPlugin } from './minify-literals.ts';
import { asciiOnly, eagerImports, wholeScript } from './one-file.ts';

const NOTICE =
  '/*! Kings Corner. Includes Lit and @lit/context (BSD-3-Clause, Google LLC), idb-keyval (Apache-2.0, Jake Archibald) and Valibot (MIT, Fabian Hiller). */';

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
    wholeScript,
    asciiOnly,
    {
      name: 'copy-to-site',
      writeBundle: () => cp('dist/element', 'dist/site/element', { recursive: true }),
    },
  ],
});
