import type { SolitaireState } from './rules.ts';

/** What the player sees: every pile but the stock, of which only the size is known. */
export type SolitaireView = Omit<SolitaireState, 'd'> & { readonly stockSize: number };

export function solitaireView({ d: stock, ...seen }: SolitaireState): SolitaireView {
  return { ...seen, stockSize: stock.length };
}
