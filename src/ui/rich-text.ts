import { html, type TemplateResult } from 'lit';
import { isRed, rankOf, suitOf, type Card } from '../core/cards.ts';
import { mapTokens } from '../i18n/inline.ts';
import type { Words } from '../i18n/words.ts';
import { suitGlyph } from './cards/glyphs.ts';

const INDICES = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

const chip = (words: Words, card: Card): TemplateResult =>
  html`<span
    class="chip ${isRed(card) ? 'red' : ''} suit${suitOf(card)}"
    role="img"
    aria-label=${words.cardName(card)}
    >${words.indices?.[rankOf(card)]?.letter ?? INDICES[rankOf(card)]}${suitGlyph(suitOf(card))}&NoBreak;</span
  >`;

/** A sentence with its cards drawn. */
export const rich = (words: Words, sentence: string): (string | TemplateResult)[] =>
  mapTokens(sentence, (card) => chip(words, card));
