import { defineConfig } from 'vite';
import { TARGET } from './browsers.js';
import { manualPlugin } from './manual.ts';
import { sourcePath, LANGUAGES } from './paths.ts';
import { unablePlugin } from './unable.ts';

/**
 * Adds embed.html, frame.html, unable.js and the manual to the built site. Built apart from the app and after
 * it, they share no chunk with the app's first load, and are not precached.
 */
export default defineConfig({
  root: sourcePath('entries/embed'),
  base: './',
  define: { 'import.meta.env.LANGUAGES': JSON.stringify(LANGUAGES.join(' ')) },
  plugins: [manualPlugin, unablePlugin],
  build: {
    outDir: sourcePath('../dist/site'),
    emptyOutDir: false,
    assetsDir: 'embed-assets',
    target: TARGET,
    modulePreload: false,
    rolldownOptions: {
      input: ['embed', 'frame'].map((page) => sourcePath(`entries/embed/${page}.html`)),
    },
  },
});
