import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { TARGET } from './src/tools/build/browsers.js';
import { manifest } from './src/entries/app/manifest.ts';
import { minifyLiteralsPlugin } from './src/tools/build/minify-literals.ts';
import { relayPlugin } from './src/tools/relay/plugin.ts';

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/site',
    target: TARGET,
    // The list of each lazy file's imports would have to load before the first move.
    modulePreload: false,
    // Inlined data would have to load before the first move.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        // The service worker keeps all of assets/, but a catalogue only once it has been used.
        chunkFileNames: ({ facadeModuleId }) =>
          `${facadeModuleId?.includes('/i18n/locales/') ? 'locales' : 'assets'}/[name]-[hash].js`,
      },
    },
  },
  worker: { format: 'es' },
  plugins: [
    minifyLiteralsPlugin,
    relayPlugin,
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
        dontCacheBustURLsMatching: /^(assets|locales)\//,
        globPatterns: ['index.html', '{assets,locales}/*', '*.{svg,png}'],
      },
    }),
  ],
});
