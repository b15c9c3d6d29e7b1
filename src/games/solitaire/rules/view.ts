import type { SolitaireState } from './rules.ts';

/** What the player sees: every pile but the stock, of which only the size is known. */
export type SolitaireView = Omit<SolitaireState, 'd'> & { readonly stockSize: number };

/** The stock's last card is known without being seen, so a stock of this size hides nothing. */
export const KNOWN_STOCK = 1;

export function solitaireView({ d: stock, ...seen }: SolitaireState): SolitaireView {
  return { ...seen, stockSize: stock.length };
}
