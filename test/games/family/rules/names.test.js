import { expect, test } from 'vitest';
import { cleanName, sameName } from '../../../../src/games/family/rules/names.ts';

const LONG = 'a'.repeat(39);

test.each([
  ['  Ann ', 'Ann'],
  [`${LONG}😀`, LONG],
  [`${'a'.repeat(35)}👨‍👩‍👧`, 'a'.repeat(35)],
  [`${'a'.repeat(38)}🇫🇷`, 'a'.repeat(38)],
  [`${LONG}e\u0301`, LONG],
  ['Bo 👨‍👩‍👧', 'Bo 👨‍👩‍👧'],
  ['Bo\ud83d', 'Bo'],
  ['\u200b\u200b \u2060', ''],
  ['\u3164\u2800', ''],
])('%j is kept as %j', (typed, kept) => expect(cleanName(typed)).toBe(kept));

test('two names are one whatever their case and spaces, unless they are blank', () => {
  expect(sameName(' bob ', 'BOB')).toBe(true);
  expect(sameName('Zoe\u0308', 'Zoë')).toBe(true);
  expect(sameName('Bob', 'Bobby')).toBe(false);
  expect(sameName('', ' ')).toBe(false);
});
