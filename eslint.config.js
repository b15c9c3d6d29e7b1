import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { BROWSERS } from './src/tools/build/browsers.js';

const ROOT = dirname(fileURLToPath(import.meta.url));

const TOO_NEW = 'The oldest browsers that we build for lack this.';
/** What the plugin does not look at: styles in templates, and methods of values. */
const TOO_NEW_SYNTAX = [
  'TemplateElement[value.raw=/@container|@layer|:has\\(|\\dcq[whib]|light-dark\\(|oklch\\(/]',
  'TemplateElement[value.raw=/color-mix\\(/]:not([value.raw=/@supports/])',
  'MemberExpression[property.name=/^(toSpliced|throwIfAborted|showModal|isSubsetOf|withResolvers|groupBy|randomUUID)$/]',
  'CallExpression[callee.property.name="at"]',
  'MemberExpression[object.name="AbortSignal"], Identifier[name="requestIdleCallback"]',
];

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
        project: ['tsconfig.json', 'src/features/offline/service-worker/tsconfig.json'],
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
    files: ['src/{ui,i18n,games,features,entries/app}/**/*.ts'],
    ignores: ['src/games/*/{rules,search,play}/**', 'src/features/offline/service-worker/**'],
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
    files: ['src/**/*.ts'],
    ignores: ['src/tools/**'],
    extends: [compat.configs['flat/recommended']],
    settings: { browsers: BROWSERS, lintAllEsApis: true },
    rules: {
      'no-restricted-syntax': [
        'error',
        ...TOO_NEW_SYNTAX.map((selector) => ({ selector, message: TOO_NEW })),
      ],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  // These run in Node, but hand functions to the page.
  {
    files: [
      'test/**/*.{browser,journey}.test.js',
      'test/{app,browsers,package,release,support}/**',
      'src/tools/**',
    ],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['test/**/*.element.test.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
  },
);
