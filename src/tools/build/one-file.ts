import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { sourcePath } from './inlining.ts';

/**
 * With nothing to load later, `import()` would only make the bundler wrap each module that it
 * reaches in a function, and stop it from inlining their constants.
 */
export const eagerImports: Plugin = {
  name: 'eager-imports',
  transform: {
    filter: { id: /\.ts$/, code: 'import(' },
    handler(code) {
      const imports: string[] = [];
      const body = code.replace(/\bimport\((['"][^'"]+['"])\)/g, (_, path: string) => {
        const name = `eager$${imports.length}`;
        imports.push(`import * as ${name} from ${path};`);
        return `Promise.resolve(${name})`;
      });
      return [body, ...imports].join('\n');
    },
  },
};

const EXIT = 'leaveScript();';

/**
 * Wraps the script in one function. The page calls it, and starts the worker from its text, which
 * takes no `eval`. Its names are declared in src/element/spawn-self.ts and early-exit.ts.
 *
 * The deal list is an argument. That keeps it out of the worker, and puts it at the very end,
 * where gzip packs it 2 KB smaller than among the code.
 */
export const wholeScript: Plugin = {
  name: 'whole-script',
  load: {
    order: 'pre',
    filter: { id: /deals\.bin\?base64$/ },
    handler: () => 'export default dealListText',
  },
  async renderChunk(code) {
    const [shared, pageOnly] = code.split(EXIT);
    if (!pageOnly || shared.includes('HTMLElement'))
      this.error('The worker must leave the script before any code that needs a page.');
    const dealList = await readFile(sourcePath('games/solitaire/deals.bin'), 'base64');
    return `(function wholeScript(inWorker, dealListText) {
      'use strict';
      ${shared} return; ${pageOnly}
    })(false, '${dealList}');`;
  },
};

/** A script that is not a module is read in its host page's encoding, whatever that is. */
export const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    const escape = (unit: string): string =>
      `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') file.code = file.code.replace(/[\x80-\uffff]/g, escape);
  },
};
