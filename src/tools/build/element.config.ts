import { cp } from 'node:fs/promises';
import { build, defineConfig, type Plugin } from 'vite';
import { TARGET } from './browsers.js';
import { LOCALES } from './locales.ts';
import { minifyStylesPlugin } from './minify-styles.ts';
import { sourcePath } from './paths.ts';

const NOTICE =
  '/*! Kings Corner. Includes Lit and @lit/context (BSD-3-Clause, Google LLC), idb-keyval (Apache-2.0, Jake Archibald) and Valibot (MIT, Fabian Hiller). */';

const PHONES_NOTICE =
  '/*! Kings Corner. Includes MQTT.js (MIT, its contributors), noble-ciphers and noble-hashes (MIT, Paul Miller) and uqr (MIT, Project Nayuki and Anthony Fu). */';

/** A second copy in a page must not even start Lit, whose Trusted Types policy can be made only once. */
const ONLY_ONCE = "if(!customElements.get('kc-game'))";

/** A script that is not a module is read in its host page's encoding, whatever that is. */
const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    const escape = (unit: string): string =>
      `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') file.code = file.code.replace(/[\x80-\uffff]/g, escape);
  },
};

const buildPhones = (): Promise<unknown> =>
  build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      outDir: 'dist/element',
      emptyOutDir: false,
      target: TARGET,
      lib: {
        entry: sourcePath('relay/wire/wire.ts'),
        formats: ['es'],
        fileName: () => 'phones.js',
      },
      rolldownOptions: {
        output: { minify: true, codeSplitting: false, postBanner: PHONES_NOTICE },
      },
    },
  });

const buildLocale = (name: string, entry: string): Promise<unknown> =>
  build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [asciiOnly],
    build: {
      outDir: 'dist/element',
      emptyOutDir: false,
      target: TARGET,
      lib: { entry, formats: ['iife'], name: 'KingsCorner', fileName: () => `${name}.js` },
    },
  });

/** Builds dist/element/. It runs after the site's build, and so is not precached. */
export default defineConfig({
  publicDir: false,
  assetsInclude: '**/*.bin',
  build: {
    outDir: 'dist/element',
    target: TARGET,
    lib: {
      entry: sourcePath('entries/one-file/kc-game.ts'),
      formats: ['iife'],
      name: 'KingsCorner',
      fileName: () => 'kc-game.js',
    },
    rolldownOptions: { output: { postBanner: `${NOTICE}\n${ONLY_ONCE}` } },
  },
  plugins: [
    minifyStylesPlugin,
    asciiOnly,
    {
      name: 'siblings',
      async writeBundle() {
        await buildPhones();
        for (const [name, entry] of Object.entries(LOCALES)) await buildLocale(name, entry);
        await cp('dist/element', 'dist/site/element', { recursive: true });
      },
    },
  ],
});
