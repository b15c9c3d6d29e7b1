import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: { outDir: 'dist/site', target: 'es2022', modulePreload: { polyfill: false } },
  worker: { format: 'es' },
});
