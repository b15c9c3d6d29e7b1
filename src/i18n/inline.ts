// What goes into a sentence besides words and numbers: cards, and text that a player wrote.
import type { Card } from '../core/cards.ts';

/**
 * A card inside a sentence is one private-use character, so that it survives any translation and
 * can then be drawn for the eye or spelled out for the ear.
 */
const FIRST_TOKEN = 0x10ff00;
const TOKEN = /([\u{10ff00}-\u{10ff33}])/gu;

export const token = (card: Card): string => String.fromCodePoint(FIRST_TOKEN + card);

export function mapTokens<Piece>(text: string, map: (card: Card) => Piece): (string | Piece)[] {
  return text
    .split(TOKEN)
    .map((piece, index) => (index % 2 ? map((piece.codePointAt(0) ?? 0) - FIRST_TOKEN) : piece));
}

/** Each of these could end an isolate early, or turn the text after it round. */
const DIRECTION_CONTROLS = /[\p{Bidi_Control}\p{Cc}\p{Zp}]/gu;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Text from outside, such as a name, made fit to stand in a sentence without rearranging it. */
export function isolate(text: string): string {
  const plain = text.replace(DIRECTION_CONTROLS, '').replace(TOKEN, '\ufffd');
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

const LONGEST_QUOTE = 80;

/** The same, for text of any length that a message only has to point at. */
export const quote = (text: string): string =>
  isolate(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
