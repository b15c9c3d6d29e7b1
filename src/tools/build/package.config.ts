import { cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { defineConfig, type Plugin } from 'vite';
import { TARGET } from './browsers.js';
import { sourcePath, LOCALES } from './paths.ts';
import { minifyStylesPlugin } from './minify-styles.ts';
import { run } from '../setup/run.js';

const types: Plugin = {
  name: 'types',
  async writeBundle() {
    const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
    if (!run(process.execPath, [tsc, '-p', 'src/entries/package']))
      this.error('The types were not written.');
    await cp(
      sourcePath('entries/package/react.d.ts'),
      'dist/package/types/entries/package/react.d.ts',
    );
  },
};

/** Builds dist/package/: plain modules that leave a consumer's bundler only to resolve imports. */
export default defineConfig({
  publicDir: false,
  assetsInclude: '**/*.bin',
  build: {
    outDir: 'dist/package',
    target: TARGET,
    minify: false,
    reportCompressedSize: false,
    lib: {
      entry: {
        elements: sourcePath('entries/package/elements.ts'),
        engine: sourcePath('entries/package/engine.ts'),
        ...LOCALES,
      },
      formats: ['es'],
    },
    rolldownOptions: {
      // Lit's own package picks a build for Node, which is what lets a server import the elements.
      external: [
        /^lit($|\/)/,
        '@lit/context',
        'idb-keyval',
        'valibot',
        /^@noble\//,
        'mqtt',
        'svgpath',
        'uqr',
      ],
      output: { chunkFileNames: 'parts/[name].js' },
    },
  },
  plugins: [minifyStylesPlugin, types],
});
