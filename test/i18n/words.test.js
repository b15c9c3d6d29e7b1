import { readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { english } from '../../src/i18n/english.ts';
import { isolate, quote, token } from '../../src/i18n/inline.ts';
import { Words } from '../../src/i18n/words.ts';

test('the catalogue has every part, and no key stands for two texts', async () => {
  const source = new URL('../../src/', import.meta.url);
  const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const keys = [];
  for (const file of files) {
    const address = new URL(file, source);
    const code = readFileSync(address, 'utf8');
    for (const [, name] of code.matchAll(/^export const (\w+(?:Words|Labels)) = \{/gm))
      keys.push(...Object.keys((await import(fileURLToPath(address)))[name]));
  }
  expect(keys.toSorted()).toEqual(Object.keys(english).toSorted());
});

test('numbers, plurals and lists come from Intl, and a deal’s number stays as it is', () => {
  const words = new Words(undefined, ['de-DE', 'en-GB']);
  const stock = (count) => words.say('pile.count', { pile: 'Stock', count });
  expect([0, 1, 1234].map(stock)).toEqual([
    'Stock: 0 cards',
    'Stock: 1 card',
    'Stock: 1,234 cards',
  ]);
  expect(words.say('deal', { deal: 95033 })).toBe('Deal 95033');
  expect(words.list(['a', 'b', 'c'])).toBe('a, b and c');
  expect(words.list(['a', 'b', 'c'], 'unit')).toBe('a, b, c');
});

test('a host’s function gets the values as they are', () => {
  const words = new Words(() => ({ undone: ({ count }) => count + 1 }));
  expect(words.say('undone', { count: 1999 })).toBe('2000');
});

test.each([
  ['an override', '\u202eAnn', 'Ann'],
  ['the end of an isolate', 'A\u2069\u202enn', 'Ann'],
  ['a line break', 'A\nnn\u2029', 'Ann'],
  ['a card', `Ann${token(3)}`, 'Ann\ufffd'],
  ['a right-to-left script', 'שרה', '\u2068שרה\u2069'],
  ['nothing special', 'Zoë 🂡 {count}', 'Zoë 🂡 {count}'],
])('a name with %s cannot rearrange its sentence', (_, name, shown) => {
  expect(isolate(name)).toBe(shown);
});

test('a long value is quoted only in part', () => {
  expect(quote('x'.repeat(5_000_000))).toBe(`${'x'.repeat(80)}…`);
});
