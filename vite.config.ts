import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { manifest } from './src/app/manifest.ts';
import { minifyLiteralsPlugin } from './src/cli/minify-literals.ts';

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/site',
    target: 'es2022',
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
      srcDir: 'src/app/service-worker',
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
