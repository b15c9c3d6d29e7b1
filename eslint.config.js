import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const ROOT = dirname(fileURLToPath(import.meta.url));

/** What each folder of src/ may import besides itself, and where it may take only types from. */
const LAYERS = {
  engine: { code: [] },
  search: { code: ['engine/'] },
  session: { code: ['engine/'], types: ['search/', 'storage/', 'worker/'] },
  storage: { code: ['engine/'], types: ['session/'] },
  worker: { code: ['engine/', 'search/', 'data/'], types: ['session/'] },
  table: { code: ['engine/cards.ts', 'engine/rules.ts', 'engine/scene.ts'] },
  game: {
    code: [
      'engine/',
      'session/',
      'table/',
      'storage/',
      'worker/',
      'data/',
      'search/solitaire/figures.ts',
    ],
    types: ['search/'],
  },
  records: { code: ['game/', 'session/', 'storage/', 'table/', 'engine/'] },
  api: { code: ['engine/', 'search/', 'game/'] },
  app: { code: ['game/', 'records/'] },
  embed: { code: [], types: ['game/'] },
  cli: {
    types: ['game/'],
    code: ['app/manifest.ts', 'engine/', 'search/', 'records/', 'data/', '../test/support/'],
  },
};

const withinSource = (path) => relative(resolve(ROOT, 'src'), path).replaceAll(sep, '/');

/** Unlike `no-restricted-imports`, this resolves the path and sees `import()` too. */
const layers = {
  meta: { type: 'problem', schema: [] },
  create({ filename, report }) {
    const [layer] = withinSource(filename).split('/');
    if (!(layer in LAYERS)) return {};
    const { code, types = [] } = LAYERS[layer];

    function check({ source, importKind, exportKind }) {
      if (!source?.value?.startsWith('.')) return;
      const target = withinSource(resolve(dirname(filename), source.value));
      const onlyTypes = (importKind ?? exportKind) === 'type';
      const allowed = [`${layer}/`, ...code, ...(onlyTypes ? types : [])];
      if (allowed.some((prefix) => target.startsWith(prefix))) return;
      report({ node: source, message: `${layer}/ may not import ${target}: see LAYERS.` });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default defineConfig(
  // The last two need React and the installed package, so `npm run check:package` checks them.
  globalIgnores([
    'dist',
    'dev-dist',
    '.cache',
    'src/entries/package/react.d.ts',
    'test/package/consumer',
  ]),
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.json', 'src/entries/app/service-worker/tsconfig.json'],
        tsconfigRootDir: ROOT,
      },
    },
    rules: {
      // tsc reports these.
      '@typescript-eslint/no-unused-vars': 'off',
      // `import { type A }` would still load the module, and pull it into the bundle.
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
  {
    files: ['src/{table,game,records,app}/**/*.ts'],
    extends: [
      lit.configs['flat/recommended'],
      litA11y.configs.recommended,
      wc.configs['flat/recommended'],
    ],
    settings: { wc: { elementBaseClasses: ['LitElement'] } },
    // Lit calls a template's listeners with the element as `this`.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  {
    files: ['src/**/*.{js,ts}'],
    plugins: { project: { rules: { layers } } },
    rules: { 'project/layers': 'error' },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  // These run in Node, but hand functions to the page.
  {
    files: ['test/{app,browsers,package,release,support}/**', 'src/cli/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['test/elements/**'],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
  },
);
