import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { english } from '../../src/i18n/english.ts';
import { isolate, quote, token } from '../../src/i18n/inline.ts';
import { Words } from '../../src/i18n/words.ts';

test('the catalogue has every part, and no key stands for two texts', async () => {
  const files = readdirSync(new URL('../../src/i18n/en', import.meta.url));
  const parts = await Promise.all(
    files.filter((file) => file !== 'index.ts').map((file) => import(`../../src/i18n/en/${file}`)),
  );
  const keys = parts.flatMap((part) => Object.values(part).flatMap(Object.keys));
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
