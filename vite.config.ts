import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { manifest } from './src/entries/app/manifest.ts';
import { minifyLiteralsPlugin } from './src/tools/build/minify-literals.ts';

/** Vite ships its preloading code even when nothing is preloaded. */
const withoutPreloader: Plugin = {
  name: 'without-preloader',
  apply: 'build',
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => 'export const __vitePreload = (load) => load();',
  },
};

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/site',
    target: 'es2022',
    // Lazy files come from the service worker's cache, where preloading gains nothing.
    modulePreload: false,
    // Inlined data would have to load before the first move.
    assetsInlineLimit: 0,
  },
  worker: { format: 'es' },
  plugins: [
    minifyLiteralsPlugin,
    withoutPreloader,
    VitePWA({
      manifest,
      strategies: 'injectManifest',
      srcDir: 'src/entries/app/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['index.html', 'assets/*', '*.{svg,png}'],
      },
    }),
  ],
});
