import { cp } from 'node:fs/promises';
import { build, mergeConfig, type InlineConfig, type Plugin } from 'vite';
import { TARGET } from './browsers.js';
import { minifyStylesPlugin } from './minify-styles.ts';
import { sourcePath, LOCALES } from './paths.ts';

const NOTICE =
  '/*! Kings Corner. Includes Lit and @lit/context (BSD-3-Clause, Google LLC), idb-keyval (Apache-2.0, Jake Archibald), noble-hashes (MIT, Paul Miller), svgpath (MIT, Vitaly Puzrin) and Valibot (MIT, Fabian Hiller). */';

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

/** Makes one script in dist/element/. `output` is for the bundler. */
const script = (name: string, entry: string, format: 'iife' | 'es', output = {}): InlineConfig => ({
  publicDir: false,
  assetsInclude: '**/*.bin',
  plugins: [minifyStylesPlugin, format === 'iife' && asciiOnly],
  build: {
    outDir: 'dist/element',
    emptyOutDir: false,
    target: TARGET,
    lib: { entry, formats: [format], name: 'KingsCorner', fileName: () => `${name}.js` },
    rolldownOptions: { output },
  },
});

/** Builds the scripts that lie beside the one file, and copies them all to the site. */
const siblings: Plugin = {
  name: 'siblings',
  async writeBundle() {
    const wire = { minify: true, codeSplitting: false, postBanner: PHONES_NOTICE };
    for (const config of [
      script('phones', sourcePath('relay/wire/wire.ts'), 'es', wire),
      ...Object.entries(LOCALES).map(([name, entry]) => script(name, entry, 'iife')),
    ])
      await build({ ...config, configFile: false, logLevel: 'warn' });
    await cp('dist/element', 'dist/site/element', { recursive: true });
  },
};

/** Builds dist/element/. It runs after the site's build, and so is not precached. */
export default mergeConfig(
  script('kc-game', sourcePath('entries/one-file/kc-game.ts'), 'iife', {
    postBanner: `${NOTICE}\n${ONLY_ONCE}`,
  }),
  { plugins: [siblings], build: { emptyOutDir: true } },
);
