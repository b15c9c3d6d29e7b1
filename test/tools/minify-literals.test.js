import { expect, test } from 'vitest';
import { minifyLiterals } from '../../src/tools/build/minify-literals.ts';

test.each([
  ['css`a {\n  color: red; /* it’s loud */\n}`', 'css`a{color:red}`'],
  ["css`/* don't */ a::after { content: ' , /**/ '; }`", "css` a::after{content:' , /**/ '}`"],
  ['css`a :hover, b { top: calc(1px + ${x} * 2); }`', 'css`a :hover,b{top:calc(1px + ${x} * 2)}`'],
  ['html`<b>♠</b>\n  ${html`<i\n  >é</i>`}\n  x`', 'html`<b>♠</b> ${html`<i >é</i>`} x`'],
])('%j shrinks', (code, small) => {
  expect(minifyLiterals(code)).toBe(small);
});

test.each(['`a {\n}`', 'other`a {\n}`', 'html`<pre>\n  a</pre>`', 'css`/* ${x} */ a { }`'])(
  '%j is left alone',
  (code) => expect(minifyLiterals(code)).toBe(code),
);
