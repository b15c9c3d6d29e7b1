/** A card's index: `suit * 13 + rank`, with suits C, D, H, S and ranks A to K counted from 0. */
export type Card = number;

export const DECK_SIZE = 52;
export const RANKS = 13;
export const SUITS = 4;
export const ACE = 0;
export const KING = 12;

const RANK_LETTERS = 'A23456789TJQK';
const SUIT_LETTERS = 'CDHS';
const DIAMONDS = 1;
const HEARTS = 2;

export const rankOf = (card: Card): number => card % RANKS;
export const suitOf = (card: Card): number => Math.floor(card / RANKS);
export const isRed = (card: Card): boolean => suitOf(card) === DIAMONDS || suitOf(card) === HEARTS;

/** Rank then suit: `AC`, `7H`, `TD`. */
export const cardText = (card: Card): string =>
  RANK_LETTERS[rankOf(card)] + SUIT_LETTERS[suitOf(card)];

export function parseCard(text: string): Card | undefined {
  const rank = RANK_LETTERS.indexOf(text[0]);
  const suit = SUIT_LETTERS.indexOf(text[1]);
  return text.length === 2 && rank >= 0 && suit >= 0 ? suit * RANKS + rank : undefined;
}
