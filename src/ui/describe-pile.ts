import { STOCK } from '../core/rules.ts';
import type { ScenePile } from '../core/scene.ts';
import type { Words } from '../i18n/words.ts';
import type { PileText } from './table/kc-pile.ts';

/** The names of a pile's cards, from the top down. */
export const cardNames = (words: Words, { cards }: ScenePile): string[] =>
  cards.map(({ face = 0 }) => words.cardName(face)).reverse();

/** `most` limits how many of its cards are named. */
export function describePile(words: Words, scenePile: ScenePile, most = Infinity): PileText {
  const { name, cards, takes } = scenePile;
  const pile = words.pileName(name);
  if (name === STOCK) {
    const count = cards.length;
    return { label: words.say('pile.count', { pile, count }), count: count || undefined };
  }
  const [card, ...under] = cardNames(words, scenePile).slice(0, most);
  if (card) {
    const key = under.length ? 'pile.several' : 'pile.one';
    return { label: words.say(key, { pile, card, under: words.list(under, 'unit') }) };
  }
  if (takes === undefined) return { label: words.say('pile.empty', { pile }) };
  return { label: words.say('pile.takes', { pile, ...words.rank(takes) }) };
}
