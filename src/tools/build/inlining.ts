import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

/** The absolute path of a file in src/. */
export const sourcePath = (path: string): string =>
  normalizePath(fileURLToPath(new URL(`../../${path}`, import.meta.url)));

/** Builds with one module in place of another. Both are paths within src/. */
export const replacing = (original: string, twin: string): Plugin => ({
  name: `replacing ${original}`,
  enforce: 'pre',
  async resolveId(source, importer) {
    if (!source.endsWith(original.slice(original.lastIndexOf('/')))) return;
    const resolved = await this.resolve(source, importer);
    return resolved?.id === sourcePath(original) ? sourcePath(twin) : resolved;
  },
});

const base64Imports: Plugin = {
  name: 'base64-imports',
  enforce: 'pre',
  load: {
    filter: { id: /\?base64$/ },
    handler: async (id) => `export default "${await readFile(id.split('?')[0], 'base64')}"`,
  },
};

export const inlineDealList = [
  replacing('ui/game/deal-list.ts', 'entries/one-file/deal-list.ts'),
  base64Imports,
];
export const inlineWorker = replacing('worker/spawn.ts', 'entries/one-file/spawn.ts');
