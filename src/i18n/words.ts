import { html, type TemplateResult } from 'lit';
import { isRed, rankOf, suitOf, type Card } from '../core/cards.ts';
import { suitGlyph } from '../ui/cards/glyphs.ts';
import type { TextKey } from '../ui/game/text-keys.ts';

export type Values = Readonly<Record<string, string | number>>;
/** A template such as `{count} {count|card|cards}`, or a function for what templates cannot say. */
export type Text = string | ((values: Values) => string);
export type Texts = Readonly<Partial<Record<TextKey, Text>>>;
export type Say<Words> = (key: keyof Words & string, values?: Values) => string;

/** Each part of the game brings its own English, so that words load with the code that says them. */
export function speaker<Words extends Record<string, string>>(
  words: Words,
  replacements: () => Texts | undefined,
): Say<Words> {
  return (key, values = {}) => {
    const text = replacements()?.[key as TextKey] ?? words[key];
    if (typeof text === 'function') return String(text(values));
    return String(text).replace(
      /\{(\w+)(?:\|(.*?)\|(.*?))?\}/g,
      (whole, name: string, one?: string, many = '') => {
        if (!(name in values)) return whole;
        return one === undefined ? String(values[name]) : values[name] === 1 ? one : String(many);
      },
    );
  };
}

/**
 * A card inside a sentence is one private-use character, so that it survives any translation and
 * can then be drawn for the eye or spelled out for the ear.
 */
const FIRST_TOKEN = 0x10ff00;
const TOKEN = /([\u{10ff00}-\u{10ff33}])/u;
export const token = (card: Card): string => String.fromCodePoint(FIRST_TOKEN + card);

export function mapTokens<Piece>(text: string, map: (card: Card) => Piece): (string | Piece)[] {
  return text
    .split(TOKEN)
    .map((piece, index) => (index % 2 ? map((piece.codePointAt(0) ?? 0) - FIRST_TOKEN) : piece));
}

const INDICES = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

export const chip = (card: Card, name: string): TemplateResult =>
  html`<span
    class="chip ${isRed(card) ? 'red' : ''} suit${suitOf(card)}"
    role="img"
    aria-label=${name}
    >${INDICES[rankOf(card)]}${suitGlyph(suitOf(card))}&NoBreak;</span
  >`;

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (count: number): string => String(count % 60).padStart(2, '0');
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${start}:${padded(seconds)}`;
}
