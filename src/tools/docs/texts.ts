import { readFile } from 'node:fs/promises';
import { Visitor, parseSync } from 'vite';
import { sourcePath } from '../build/inlining.ts';

export interface TextGroup {
  readonly heading: string;
  readonly words: Record<string, string>;
}

/** Read and not imported, since some of these modules need a page or a bundler. */
async function readDictionary(path: string, name: string): Promise<TextGroup['words']> {
  const code = await readFile(sourcePath(`ui/game/${path}`), 'utf8');
  const words: TextGroup['words'] = {};
  new Visitor({
    VariableDeclarator({ id, init }) {
      if (id.type !== 'Identifier' || id.name !== name || init?.type !== 'ObjectExpression') return;
      for (const entry of init.properties) {
        if (entry.type !== 'Property' || entry.value.type !== 'Literal')
          throw new Error(`${name} in ${path} must hold only plain strings.`);
        const key = code.slice(entry.key.start, entry.key.end).replaceAll("'", '');
        words[key] = String(entry.value.value);
      }
    },
  }).visit(parseSync(path, code).program);
  return words;
}

/** The English of each dictionary that src/game/text-keys.ts lists, under its comment there. */
export async function readTexts(): Promise<TextGroup[]> {
  const list = await readFile(sourcePath('ui/game/text-keys.ts'), 'utf8');
  const imports = [...list.matchAll(/\{ (\w+) \} from '(.+)'/g)];
  const paths = Object.fromEntries(imports.map(([, name, path]) => [name, path]));
  return Promise.all(
    [...list.matchAll(/keyof typeof (\w+);? \/\/ (.+)/g)].map(async ([, name, heading]) => ({
      heading,
      words: await readDictionary(paths[name], name),
    })),
  );
}
