import { expect, test } from 'vitest';
import { minifyStyles } from '../../../src/tools/build/minify-styles.ts';

test.each([
  ['css`a {\n  color: red; /* it’s loud */\n}`', 'css`a{color:red}`'],
  [
    "'♠'; css`a :hover { content: ' , /**/ '; }`; css`b { top: 0 }`",
    `'♠'; css\`a :hover{content:" , /**/ "}\`; css\`b{top:0}\``,
  ],
  ['css`a { appearance: none }`', 'css`a{-webkit-appearance:none;appearance:none}`'],
])('%j is minified for the oldest browsers', (code, small) => {
  expect(minifyStyles(code)).toBe(small);
});

test.each(['`a {\n}`', 'html`<p>\n  a</p>`', 'css`a { top: ${x} }`'])('%j is left alone', (code) =>
  expect(minifyStyles(code)).toBe(code),
);
