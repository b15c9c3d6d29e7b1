import { Visitor, parseSync, type Plugin } from 'vite';

/** Stands for a `${…}` while the text around it is minified as one piece. */
const HOLE = '\uE000';

const QUOTED = /('[^']*'|"[^"]*")/;
const QUOTED_OR_COMMENT = /('[^']*'|"[^"]*")|\/\*[^]*?\*\//g;

/** Keeps the space before a colon, which in a selector means a descendant. */
const tighten = (css: string): string =>
  css
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,]) ?/g, '$1')
    .replaceAll(': ', ':')
    .replaceAll(';}', '}');

const minifyCss = (css: string): string =>
  css
    .replace(QUOTED_OR_COMMENT, '$1')
    .split(QUOTED)
    .map((part, index) => (index % 2 ? part : tighten(part)))
    .join('');

/** Only indentation goes: a space between two inline elements shows. */
const minifyMarkup = (markup: string): string =>
  /<(pre|textarea)\b/.test(markup) ? markup : markup.replace(/\s*\n\s*/g, ' ');

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
]);

/** Minifies the text of Lit's tagged templates in a module of plain JavaScript. */
export function minifyLiterals(code: string): string {
  const edits: { start: number; end: number; text: string }[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi: { quasis } }) {
      const minify = tag.type === 'Identifier' && MINIFIERS.get(tag.name);
      if (!minify) return;
      const texts = minify(quasis.map(({ value }) => value.raw).join(HOLE)).split(HOLE);
      // An expression inside a comment would be lost with it.
      if (texts.length !== quasis.length) return;
      edits.push(...quasis.map(({ start, end }, index) => ({ start, end, text: texts[index] })));
    },
  }).visit(parseSync('module.js', code).program);

  return edits
    .sort((a, b) => b.start - a.start)
    .reduce(
      (result, { start, end, text }) => result.slice(0, start) + text + result.slice(end),
      code,
    );
}

/** The bundler's minifier leaves template literals alone, and styles are much of this app. */
export const minifyLiteralsPlugin: Plugin = {
  name: 'minify-literals',
  apply: 'build',
  transform: { filter: { id: /\.ts$/ }, handler: minifyLiterals },
};
