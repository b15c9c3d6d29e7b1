import { SUITS } from '../../../../core/cards.ts';
import { RecordSet } from '../record-set.ts';

// In a cluster's piles the four cards of a rank have labels in place of suits. An order says which
// suit each label stands for, or which label of another arrangement.

/** A set of orders, as a mask with one bit for each of the 24. */
export type Orders = number;

const upTo = (count: number): number[] => [...Array(count).keys()];
const ordersOf = (suits: readonly number[]): number[][] =>
  suits.length
    ? suits.flatMap((first) =>
        ordersOf(suits.filter((suit) => suit !== first)).map((rest) => [first, ...rest]),
      )
    : [[]];
const ORDERS = ordersOf(upTo(SUITS));

const where = (holds: (order: number[]) => boolean): Orders =>
  ORDERS.reduce((found, order, bit) => (holds(order) ? found | (1 << bit) : found), 0);

export const ANY_ORDER = where(() => true);
export const SAME_ORDER = where((order) => order.every((suit, label) => suit === label));

/** By label and suit: the orders in which the one stands for the other. */
export const STANDS_FOR = upTo(SUITS).map((label) =>
  upTo(SUITS).map((suit) => where((order) => order[label] === suit)),
);

/** The orders in which each of a mask of labels stands for one of a mask of suits. */
export function standingFor(labels: number, suits: number): Orders {
  let orders = ANY_ORDER;
  for (let label = 0; label < SUITS; label++)
    for (let suit = 0; suit < SUITS; suit++)
      if (labels & (1 << label) && !(suits & (1 << suit))) orders &= ~STANDS_FOR[label][suit];
  return orders;
}

/** For the bits of two orders, the one that looks a label up in the second, and that in the first. */
const CHAINED = ORDERS.map((outer) =>
  ORDERS.map((inner) =>
    where((order) => order.every((suit, label) => suit === outer[inner[label]])),
  ),
);

const RESULT = 2;

/** Remembers its answers, as a search asks for the same few over and over. */
export class Chains {
  private readonly known = new RecordSet(RESULT, RESULT + 1);

  /** Each way to look a label up in one of `inner`, and the answer in one of `outer`. */
  of(outer: Orders, inner: Orders): Orders {
    if (inner === SAME_ORDER) return outer;
    const { known } = this;
    const fresh = known.size;
    const record = known.internPair(outer, inner);
    if (record === fresh) {
      let chained = 0;
      for (let first = 0; first < ORDERS.length; first++)
        for (let second = 0; outer & (1 << first) && second < ORDERS.length; second++)
          if (inner & (1 << second)) chained |= CHAINED[first][second];
      known.set(record, RESULT, chained);
    }
    return known.get(record, RESULT);
  }

  /** All that comes of chaining these orders again and again. */
  closure(orders: Orders): Orders {
    const more = orders | this.of(orders, orders);
    return more === orders ? orders : this.closure(more);
  }
}
