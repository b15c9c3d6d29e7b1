import { defineConfig } from 'vite';
import { TARGET } from './browsers.js';
import { sourcePath } from './paths.ts';

/**
 * Adds embed.html to the built site. Built apart from the app and after it, the page shares no
 * chunk with the app's first load, and is not precached.
 */
export default defineConfig({
  root: sourcePath('entries/embed'),
  base: './',
  build: {
    outDir: sourcePath('../dist/site'),
    emptyOutDir: false,
    assetsDir: 'embed-assets',
    target: TARGET,
    modulePreload: false,
    rolldownOptions: { input: sourcePath('entries/embed/embed.html') },
  },
});
