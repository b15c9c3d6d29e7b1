import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { parseCard } from '../../src/core/cards.ts';
import { Narrator } from '../../src/games/family/ui/narrator.ts';
import { english } from '../../src/i18n/english.ts';
import { closestTag, languages } from '../../src/i18n/languages.ts';
import { Words } from '../../src/i18n/words.ts';

import.meta.glob('../../src/i18n/locales/*.ts', { eager: true });

function wordsIn(tag, texts, preferred) {
  const words = new Words(() => texts, preferred);
  words.use(tag);
  return words;
}

test('a language is found by its tag, written as the region writes it, and yields to a host’s texts', () => {
  const stock = (words, count) => words.say('pile.count', { pile: words.pileName('d'), count });
  expect(stock(wordsIn('es-MX'), 12345)).toBe('Mazo: 12,345 cartas');
  expect(stock(wordsIn('es', {}, ['en-US', 'es-ES']), 12345)).toBe('Mazo: 12.345 cartas');
  expect(stock(wordsIn('FR'), 0)).toBe('Pioche\u00a0: 0 carte');
  expect(stock(wordsIn('de', { 'pile.d': 'Stoß' }), 1)).toBe('Stoß: 1 Karte');
  for (const tag of ['it', 'est', '', 'de-', 'constructor', '('])
    expect(wordsIn(tag).say('undo')).toBe(tag === 'de-' ? 'Zurück' : 'Undo');
  expect(wordsIn('de').list(['a', 'b'])).toBe('a und b');
});

test.each([
  ['de_DE', 'de'],
  [' DE_de.UTF-8', 'de'],
  ['pt-br', 'pt-BR'],
  ['pt_PT', 'pt-PT'],
  ['pt', 'pt-BR'],
  ['en-US', 'en'],
  ['en-GB', 'en-GB'],
  ['zh-Hant-TW', 'zh-Hant'],
  ['it', undefined],
])('for %j, the closest catalogue is %s', (asked, tag) => {
  const tags = ['en-GB', 'en', 'de', 'pt-BR', 'pt-PT', 'zh-Hans', 'zh-Hant'];
  expect(closestTag(asked, tags)).toBe(tag);
});

test('a catalogue with a region is used, and a tag with an underscore keeps its region', () => {
  languages.set('pt-BR', { texts: { undo: 'Desfazer' } });
  const words = wordsIn('pt');
  languages.delete('pt-BR');
  expect([words.say('undo'), words.locale]).toEqual(['Desfazer', 'pt-BR']);
  expect([wordsIn('de_CH').say('undo'), wordsIn('de_CH').locale]).toEqual(['Zurück', 'de-CH']);
});

test.each([
  ['es', 'Llevaste Reina de picas al oeste.', 'Bruno llevó Reina de picas al oeste.'],
  ['fr', 'Vous avez posé Dame de pique à l’ouest.', 'Bruno a posé Dame de pique à l’ouest.'],
  ['de', 'Du hast Pik-Dame nach Westen gelegt.', 'Bruno legte Pik-Dame nach Westen.'],
  ['en', 'You played Queen of spades to West.', 'Bruno played Queen of spades to West.'],
])('in %s, a sentence agrees with who moved and where to', (tag, ...sentences) => {
  const words = wordsIn(tag);
  const narrator = new Narrator(words, { seats: [{ name: '' }, { name: '', bot: 'normal' }] });
  const play = { card: parseCard('QS'), to: 'w' };
  expect([0, 1].map((seat) => words.spoken(narrator.move({ seat, play })))).toEqual(sentences);
});

test.each([
  ['es', 'un As negro, un 8 negro, una Jota negra, una Reina negra'],
  ['fr', 'un As noir, un 8 noir, un Valet noir, une Dame noire'],
  ['de', 'ein schwarzes Ass, eine schwarze 8, ein schwarzer Bube, eine schwarze Dame'],
])('in %s, an article and a colour agree with their rank', (tag, phrases) => {
  const words = wordsIn(tag);
  [0, 7, 10, 11]
    .map((rank) => words.rank(rank))
    .forEach((rank, at) => {
      const values = { ...rank, under: '', colour: words.say('family.black', rank) };
      expect(words.say('family.no.needsLower', values)).toContain(` ${phrases.split(', ')[at]}.`);
    });
});

describe.each([...languages])('%s', (_, { texts }) => {
  test('leaves no sentence in English, and has thirteen ranks and four suits', () => {
    const isSentence = (text) => /[a-z]{2} [a-z]{2}/.test(text.replace(/\{.*?\}/g, ''));
    expect(
      Object.keys(english).filter((key) => isSentence(english[key]) && texts[key] === english[key]),
    ).toEqual([]);
    expect([texts.ranks, texts.suits].map((list) => list.split(',').length)).toEqual([13, 4]);
  });
});

const SPOILED = [
  ['nothing wrong', '', '', /^$/],
  ['a missing key', /\n +undo: .*/, '', /undo/],
  ['a missing form', /\n +'family.drew#you': .*/, '', /family.drew#you/],
  ['a missing placeholder', 'Reparto {deal}', 'Reparto', /Placeholder: "deal"/],
  ['an unknown placeholder', 'Reparto {deal}', 'Reparto {deal} {mano}', /Placeholder: "mano"/],
];

let program;
const ORIGINAL = fileURLToPath(new URL('../../src/i18n/locales/es.ts', import.meta.url)).replaceAll(
  '\\',
  '/',
);
const pathOf = (fault) => ORIGINAL.replace(/es\.ts$/, `${fault}.ts`);

/** One program has every spoiled copy, since checking what they import is most of the work. */
function createProgram() {
  const options = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    types: [],
    lib: ['lib.es2023.d.ts'],
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  const copies = new Map(
    SPOILED.map(([fault, text, replacement]) => [
      pathOf(fault),
      readFile(ORIGINAL).replace(text, replacement),
    ]),
  );
  host.readFile = (name) => copies.get(name) ?? readFile(name);
  return ts.createProgram([...copies.keys()], options, host);
}

test.each(SPOILED)('the type checker on a catalogue with %s', (fault, _, __, complaint) => {
  program ??= createProgram();
  const complaints = program
    .getSemanticDiagnostics(program.getSourceFile(pathOf(fault)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
  expect(complaints.join('\n')).toMatch(complaint);
});
