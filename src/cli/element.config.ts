import { cp } from 'node:fs/promises';
import { defineConfig } from 'vite';
import { inlineDealList, inlineWorker, sourcePath } from './inlining.ts';
import { minifyLiteralsPlugin } from './minify-literals.ts';

/** Builds dist/element/kc-game.js. It runs after the site's build, and so is not precached. */
export default defineConfig({
  publicDir: false,
  build: {
    outDir: 'dist/element',
    target: 'es2022',
    lib: { entry: sourcePath('game/define.ts'), formats: ['es'], fileName: 'kc-game' },
    rolldownOptions: { output: { minify: true, codeSplitting: false } },
  },
  plugins: [
    minifyLiteralsPlugin,
    inlineDealList,
    inlineWorker,
    {
      name: 'copy-to-site',
      writeBundle: () => cp('dist/element', 'dist/site/element', { recursive: true }),
    },
  ],
});
