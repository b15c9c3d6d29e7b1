import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Visitor, minifySync, parseSync, type ESTree, type Plugin } from 'vite';

/** Every word in TypeScript's descriptions of the language and the DOM. */
function platformWords(): Set<string> {
  const folder = dirname(createRequire(import.meta.url).resolve('typescript'));
  const files = readdirSync(folder).filter((file) => /^lib\.(dom|es)/.test(file));
  const text = files.map((file) => readFileSync(join(folder, file), 'utf8')).join();
  return new Set(text.match(/\w+(?=\??[:(<])/g));
}

/**
 * Gives short names to the members that TypeScript knows to be private or protected. A name that
 * anything else uses too is left alone: a type, a plain object, a string or the platform.
 */
export function shortenPrivateNames(): Plugin[] {
  const hidden = new Set<string>();
  const open = new Set<string>();
  const note = (node: { key: ESTree.Node; accessibility?: string | null }): void => {
    if (node.key.type === 'Identifier') (node.accessibility ? hidden : open).add(node.key.name);
  };
  const members = new Visitor({
    PropertyDefinition: note,
    MethodDefinition: note,
    TSAbstractPropertyDefinition: note,
    TSAbstractMethodDefinition: note,
    TSPropertySignature: note,
    TSMethodSignature: note,
    TSParameterProperty: ({ parameter, accessibility }) => note({ key: parameter, accessibility }),
    ObjectExpression: ({ properties }) => properties.forEach((one) => 'key' in one && note(one)),
  });
  return [
    {
      name: 'find-private-names',
      enforce: 'pre',
      transform: {
        filter: { id: /\.ts$/ },
        handler: (code, id) => members.visit(parseSync(id, code).program),
      },
    },
    {
      name: 'shorten-private-names',
      renderChunk(code) {
        const platform = platformWords();
        const quoted = new Set(code.match(/(?<=['"`])\w+(?=['"`])/g));
        const names = [...hidden].filter((name) =>
          [open, platform, quoted].every((taken) => !taken.has(name)),
        );
        const include = new RegExp(`^(${names.join('|')})$`);
        return minifySync('script.js', code, { mangleProps: { include } }).code;
      },
    },
  ];
}

/** Gzip looks back only 32 KB, so styles pack better side by side than spread through the code. */
export const gatherStyles: Plugin = {
  name: 'gather-styles',
  // Lit's tag takes a plain array as well as a template.
  transform: {
    filter: { id: /\.ts$/ },
    handler: (code) => code.replace(/\bcss(`[^`$]*`)/g, 'css([styleText($1)])'),
  },
  renderChunk(code) {
    const texts: string[] = [];
    const rest = code.replace(
      /\bstyleText\((`[^`]*`|"(?:[^"\\]|\\.)*")\)/g,
      (_, text: string) => `styleTexts[${texts.push(text) - 1}]`,
    );
    return `const styleTexts = [${texts.join()}];${rest}`;
  },
};
