import { basename, dirname } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { TARGET } from './src/tools/build/browsers.js';
import { manifest } from './src/entries/app/manifest.ts';
import { addIntegrity } from './src/tools/build/integrity.ts';
import { minifyStylesPlugin } from './src/tools/build/minify-styles.ts';
import { relayPlugin } from './src/tools/relay/plugin.ts';

/**
 * Each `import()` makes a chunk. These gather what several of those share, which would otherwise
 * be many small ones. A module goes to the first group that needs it.
 */
const CHUNKS = [
  { name: 'shell', tags: ['$initial' as const] },
  { name: 'dialogs', test: /src\/(ui|games\/solitaire\/(ui|features\/(daily|share)))\// },
  {
    name: 'shared',
    test: /family\/rules\/|i18n\/catalogue|relay\/(protocol|invitation)|review\/(findings|last-chance\.)/,
  },
  { name: 'family', test: /family\/(module|ui\/|play\/)/ },
];

/** A chunk is named after its folder, and a catalogue after its language. */
function chunkFileNames({ facadeModuleId: file }: { facadeModuleId?: string | null }): string {
  if (file?.includes('/i18n/locales/')) return 'locales/[name]-[hash].js';
  return `assets/${file ? basename(dirname(file)) : '[name]'}-[hash].js`;
}

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/site',
    target: TARGET,
    modulePreload: { polyfill: false },
    // Inlined data would have to load before the first move.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        codeSplitting: { groups: CHUNKS },
        chunkFileNames,
      },
    },
  },
  worker: { format: 'es' },
  plugins: [
    minifyStylesPlugin,
    relayPlugin,
    VitePWA({
      manifest,
      strategies: 'injectManifest',
      srcDir: 'src/features/offline/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: 'iife',
        target: TARGET,
        dontCacheBustURLsMatching: /^(assets|locales)\//,
        globPatterns: ['index.html', '{assets,locales}/*', '*.{svg,png,webmanifest}'],
        manifestTransforms: [addIntegrity],
      },
      integration: {
        // The plugin would list the web app manifest a second time, with no hash.
        beforeBuildServiceWorker: ({ injectManifest }) =>
          void (injectManifest.additionalManifestEntries = []),
      },
    }),
  ],
});
