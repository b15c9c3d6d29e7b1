import { SUITS, suitOf, type Card } from '../core/cards.ts';
import { STOCK } from '../core/rules.ts';
import type { ScenePile } from '../core/scene.ts';
import type { Words } from '../i18n/words.ts';
import type { PileText } from './table/kc-pile.ts';

/** The names of a pile's cards, from the top down. */
export const cardNames = (words: Words, { cards }: ScenePile): string[] =>
  cards.map(({ face = 0 }) => words.cardName(face)).reverse();

/** The cards of each suit that has any. */
export const bySuit = (cards: readonly Card[]): Card[][] =>
  Array.from({ length: SUITS }, (_, suit) => cards.filter((card) => suitOf(card) === suit)).filter(
    ({ length }) => length,
  );

/** `most` limits how many of its cards are named. */
export function describePile(words: Words, scenePile: ScenePile, most = Infinity): PileText {
  const { name, cards, takes, holds } = scenePile;
  const pile = words.pileName(name);
  if (name === STOCK) {
    const count = cards.length;
    const contents = holds && {
      heading: words.say('pile.holds'),
      items: bySuit(holds).map((suit) =>
        words.list(
          suit.map((card) => words.cardName(card)),
          'unit',
        ),
      ),
    };
    return { label: words.say('pile.count', { pile, count }), count: count || undefined, contents };
  }
  const [card, ...under] = cardNames(words, scenePile).slice(0, most);
  if (card) {
    const key = under.length ? 'pile.several' : 'pile.one';
    return { label: words.say(key, { pile, card, under: words.list(under, 'unit') }) };
  }
  if (takes === undefined) return { label: words.say('pile.empty', { pile }) };
  return { label: words.say('pile.takes', { pile, ...words.rank(takes) }) };
}
