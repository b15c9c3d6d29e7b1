import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { TARGET } from './src/tools/build/browsers.js';
import { manifest } from './src/entries/app/manifest.ts';
import { minifyLiteralsPlugin } from './src/tools/build/minify-literals.ts';

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/site',
    target: TARGET,
    // A lazy file's imports are fetched with it, not a round trip later. A browser that cannot
    // preload still loads them, so it needs no polyfill.
    modulePreload: { polyfill: false },
    // Inlined data would have to load before the first move.
    assetsInlineLimit: 0,
  },
  worker: { format: 'es' },
  plugins: [
    minifyLiteralsPlugin,
    VitePWA({
      manifest,
      strategies: 'injectManifest',
      srcDir: 'src/entries/app/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: 'iife',
        target: TARGET,
        globPatterns: ['index.html', 'assets/*', '*.{svg,png}'],
      },
    }),
  ],
});
