import { readFileSync, readdirSync } from 'node:fs';
import { Marked } from 'marked';
import type { Plugin } from 'vite';
import { sourcePath } from './paths.ts';

const STYLE = `body{max-width:52em;margin:auto;padding:1em;font:100%/1.55 system-ui,sans-serif}
h1,h2,h3{font-family:Georgia,serif}pre,table{display:block;overflow:auto;border-collapse:collapse}
pre{padding:1em;border-radius:8px;background:#8882}td,th{padding:.4em .6em;border-bottom:1px solid #8885;text-align:left}`;

/** As code hosts make them, so that the same links work there and here. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === 'link')
      token.href = (token.href as string).replace(/^([\w-]+)\.md/, '$1.html');
  },
  renderer: {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
});

const pageOf = (text: string): string => `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<title>Kings Corner: ${/^# (.*)/.exec(text)?.[1]}</title><link rel="icon" href="../icon.svg"><style>${STYLE}</style>
<main>${markdown.parse(text, { async: false })}</main>`;

/** Puts docs/ on the site, so that embed.html can link to its guide, and the guide to the rest. */
export const manualPlugin: Plugin = {
  name: 'manual',
  generateBundle() {
    for (const file of readdirSync(sourcePath('../docs')).filter((name) => name.endsWith('.md'))) {
      const source = pageOf(readFileSync(sourcePath(`../docs/${file}`), 'utf8'));
      this.emitFile({ type: 'asset', fileName: `docs/${file.replace(/md$/, 'html')}`, source });
    }
  },
};
