import { transform } from 'lightningcss';
import { Visitor, parseSync, type Plugin } from 'vite';
import { STYLE_TARGETS } from './browsers.js';

/** Minifies Lit's `css` templates in a module of plain JavaScript, and adds the prefixes that are needed. */
export function minifyStyles(code: string, filename = 'module.js'): string {
  const templates: { start: number; end: number; css: string }[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi: { start, end, quasis } }) {
      // One with a `${…}` is no whole style sheet, so it is left as it is.
      if (tag.type === 'Identifier' && tag.name === 'css' && quasis.length === 1)
        templates.push({ start, end, css: quasis[0].value.cooked ?? '' });
    },
  }).visit(parseSync('module.js', code).program);

  return templates.reduceRight((result, { start, end, css }) => {
    const options = { filename, code: Buffer.from(css), minify: true, targets: STYLE_TARGETS };
    const small = transform(options).code.toString().replaceAll('\\', '\\\\');
    return `${result.slice(0, start)}\`${small}\`${result.slice(end)}`;
  }, code);
}

/** The bundler's minifier leaves template literals alone, and styles are much of this app. */
export const minifyStylesPlugin: Plugin = {
  name: 'minify-styles',
  apply: 'build',
  transform: {
    filter: { id: /\.ts$/, code: 'css`' },
    handler: (code, id) => minifyStyles(code, id),
  },
};
