import { DECK_SIZE, type Card } from './cards.ts';

export const LAST_DEAL = 999_999;

/** Returns numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** The generator mulberry32. Deal numbers depend on its exact output. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

export const isDealNumber = (deal: unknown): deal is number =>
  typeof deal === 'number' && Number.isInteger(deal) && deal >= 1 && deal <= LAST_DEAL;

export const randomDeal = (random: Random = Math.random): number =>
  1 + Math.floor(random() * LAST_DEAL);

/** The cards of a numbered deal, in the order in which they are dealt. */
export function deckOf(deal: number): Card[] {
  if (!isDealNumber(deal)) {
    throw new RangeError(`A deal is a whole number from 1 to ${LAST_DEAL}, not ${String(deal)}`);
  }
  const ordered = Array.from({ length: DECK_SIZE }, (_, card) => card);
  return shuffled(ordered, seededRandom(deal));
}

/**
 * Reads a deal number as people write it: " 42", "#42", "1,234", "1 234", "1.234". A separator
 * counts only before three digits, so that "1.5" is refused and not read as 15.
 */
export function parseDealNumber(text: string): number | undefined {
  const written = text
    .normalize('NFKC')
    .trim()
    .replace(/^(deal\s*)?(#|no\.?)?\s*/i, '');
  if (!/^(\d+|[1-9]\d{0,2}[,.'’_ ]\d{3})$/.test(written)) return undefined;
  const deal = Number(written.replace(/\D/g, ''));
  return isDealNumber(deal) ? deal : undefined;
}
