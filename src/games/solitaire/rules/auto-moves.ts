import { RANKS, SUITS, rankOf } from '../../../core/cards.ts';
import { DRAW, STOCK, sourceOf, targetOf, topOf, type Move } from '../../../core/rules.ts';
import { IN_PLAY, WASTE, cornerFor, homeCount, isForGood, solitaire } from './rules.ts';
import type { SolitairePile, SolitaireState } from './rules.ts';

/**
 * The highest rank that can safely go home, given the length of the shortest corner. Every card
 * that could be built on it is already home or can go there. An Ace is never safe, since a King may
 * have to be built on it.
 */
export const safeRank = (shortest: number): number => (shortest ? shortest + 1 : -1);

/** A move that sends home a card which can no longer be needed. */
export function safeMove(state: SolitaireState): Move | undefined {
  let shortest = RANKS;
  for (let suit = 0; suit < SUITS; suit++) shortest = Math.min(shortest, homeCount(state, suit));
  for (const from of IN_PLAY) {
    const card = topOf(state[from]);
    const to = card !== undefined && rankOf(card) <= safeRank(shortest) && cornerFor(state, card);
    if (to) return from + to;
  }
  return undefined;
}

/** The move that a tap on a pile makes. It is never that of a lone card into another space. */
export function tapMove(state: SolitaireState, from: string): Move | undefined {
  if (from === STOCK) return DRAW;
  const alone = from !== WASTE && state[from as SolitairePile].length === 1;
  const gains = (move: Move): boolean =>
    !alone || isForGood(move) || state[targetOf(move) as SolitairePile].length > 0;
  return solitaire.legalMoves(state).find((move) => sourceOf(move) === from && gains(move));
}
