import { DECK_SIZE, KING, RANKS, SUITS, rankOf, suitOf } from '../../../core/cards.ts';
import type { Pile } from '../../../core/rules.ts';
import { PILES } from './crowding.ts';

export const FULL_STOCK = DECK_SIZE - PILES;
const CARDS_AHEAD = 6;
const FADE_PER_CARD = 1 / 8;

/** What a search knows of the stock, for each number of cards that may be `left` in it. */
export class Stock {
  /** For each card, how many are left once it and all below it in its suit have been turned. */
  readonly freedAt: number[] = [];
  private readonly masks: number[] = [0, 0, 0, 0];
  private readonly prospects: number[];

  /** If the order is not `known`, only the present size of the stock may be passed as `left`. */
  constructor(
    readonly cards: Pile,
    known: boolean,
  ) {
    const { masks, freedAt } = this;
    const size = cards.length;
    const prospects = (this.prospects = Array<number>((size + 1) * RANKS).fill(0));
    cards.forEach((card, place) => {
      const rank = rankOf(card);
      for (let suit = 0; suit < SUITS; suit++) {
        masks.push(this.ranks(place, suit) | (suit === suitOf(card) ? 1 << rank : 0));
      }
      // A King builds only on an Ace, which is nothing to hope for.
      if (rank === KING) return;
      if (!known) prospects[size * RANKS + rank] += 1 / size;
      for (let ahead = 1; known && ahead <= CARDS_AHEAD && place + ahead <= size; ahead++) {
        prospects[(place + ahead) * RANKS + rank] += 1 - ahead * FADE_PER_CARD;
      }
    });
    for (let card = 0; card < DECK_SIZE; card++) {
      const place = known ? cards.indexOf(card) : -1;
      freedAt.push(Math.min(place < 0 ? size : place, rankOf(card) ? freedAt[card - 1] : size));
    }
  }

  /** The ranks of a suit that are still in the stock, as a mask. */
  ranks(left: number, suit: number): number {
    return this.masks[left * SUITS + suit];
  }

  /** How soon cards of a rank will be turned or, in an unknown order, the chance of one next. */
  prospect(left: number, rank: number): number {
    return this.prospects[left * RANKS + rank];
  }
}
