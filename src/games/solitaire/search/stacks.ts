import { KING, RANKS, SUITS, rankOf, suitOf, type Card } from '../../../core/cards.ts';
import { PILES, canLeave, lowestRank, pilesNeeded, sizeOf, strandedBy } from './crowding.ts';
import { FULL_STOCK, type Stock } from './stock.ts';
import { RecordSet } from './record-set.ts';
import type { Weight, Weights } from './weights.ts';

export const EMPTY = 0;
export const NONE = -1;

// A stack's fields. The first two are its key.
const UNDER = 0;
const TOP = 1;
const EARLY_COST = 2;
const LATE_COST = 3;
// The further field of a pile.
const LENGTH = 4;
const PILE_FIELDS = 5;
// The further fields of a waste.
const DEADLINE = 4;
const MOST_PILES = 5;
const FIRST_FREED = 6;
const VISITS = 7;
const SUIT_MASKS = 8;
const WASTE_FIELDS = SUIT_MASKS + SUITS;

/** Stranded cards that fit in this many piles leave room to move. */
const ROOMY_PILES = 3;

/**
 * Stores each stack of cards once, as a top card on a shorter stack, and names it by a number.
 * Positions share stacks, so a stack's cost is worked out only once, from that of the stack under
 * it.
 */
abstract class Stacks {
  protected readonly stored: RecordSet;

  constructor(
    fields: number,
    protected readonly weights: Weights,
  ) {
    this.stored = new RecordSet(TOP + 1, fields);
    this.stored.internPair(NONE, NONE);
  }

  top(stack: number): Card {
    return this.stored.get(stack, TOP);
  }

  under(stack: number): number {
    return this.stored.get(stack, UNDER);
  }

  /** Scaled like `weigh`. */
  cost(stack: number, left: number): number {
    return (
      this.stored.get(stack, EARLY_COST) * left +
      this.stored.get(stack, LATE_COST) * (FULL_STOCK - left)
    );
  }

  with(under: number, card: Card): number {
    const fresh = this.stored.size;
    const stack = this.stored.internPair(under, card);
    if (stack === fresh) {
      // The empty stack costs nothing, and has zero in every other field too.
      this.stored.copyValues(under, stack);
      this.appraise(stack, under, card);
    }
    return stack;
  }

  of(cards: readonly Card[]): number {
    return cards.reduce((under, card) => this.with(under, card), EMPTY);
  }

  cards(stack: number): Card[] {
    return stack === EMPTY ? [] : [...this.cards(this.under(stack)), this.top(stack)];
  }

  protected charge(stack: number, weight: Weight, amount = 1): void {
    this.stored.set(stack, EARLY_COST, this.stored.get(stack, EARLY_COST) + weight[0] * amount);
    this.stored.set(stack, LATE_COST, this.stored.get(stack, LATE_COST) + weight[1] * amount);
  }

  /** Brings the fields of a new stack, which are still those of `under`, up to date. */
  protected abstract appraise(stack: number, under: number, card: Card): void;
}

export class Piles extends Stacks {
  constructor(weights: Weights) {
    super(PILE_FIELDS, weights);
  }

  length(pile: number): number {
    return this.stored.get(pile, LENGTH);
  }

  /** The same number for all piles of the same ranks. */
  shape(pile: number): number {
    return pile === EMPTY ? 0 : this.length(pile) * RANKS + rankOf(this.top(pile));
  }

  protected appraise(pile: number, under: number, card: Card): void {
    const { weights } = this;
    this.stored.increment(pile, LENGTH);
    if (rankOf(card) === KING) this.charge(pile, under ? weights.kingOnAce : weights.kingBase);
    if (under) return;
    this.charge(pile, weights.pile);
    this.charge(pile, weights.highBase, rankOf(card) / KING);
  }
}

/** Sorts the first five numbers, so that the order of the places does not count. Spaces come first. */
export function sortPiles(cross: Int32Array): void {
  for (let next = 1; next < PILES; next++) {
    const pile = cross[next];
    let place = next;
    for (; place && cross[place - 1] > pile; place--) cross[place] = cross[place - 1];
    cross[place] = pile;
  }
}

export class Wastes extends Stacks {
  private readonly hidden = new Int32Array(SUITS);

  /** Deadlines are worked out only if the corners at the start are given. */
  constructor(
    weights: Weights,
    private readonly stock: Stock,
    private readonly corners?: number,
  ) {
    super(WASTE_FIELDS, weights);
  }

  ranks(waste: number, suit: number): number {
    return this.stored.get(waste, SUIT_MASKS + suit);
  }

  /** The game is lost if this waste is still there with fewer cards than this in the stock. */
  deadline(waste: number): number {
    return this.stored.get(waste, DEADLINE);
  }

  visit(waste: number): number {
    return this.stored.increment(waste, VISITS);
  }

  private hiddenWith(waste: number, left: number): Int32Array {
    for (let suit = 0; suit < SUITS; suit++) {
      this.hidden[suit] = this.ranks(waste, suit) | this.stock.ranks(left, suit);
    }
    return this.hidden;
  }

  protected appraise(waste: number, under: number, card: Card): void {
    const { weights, stock, corners } = this;
    const rank = rankOf(card);
    const ownSuit = this.ranks(under, suitOf(card));
    this.stored.set(waste, SUIT_MASKS + suitOf(card), ownSuit | (1 << rank));
    this.stored.set(waste, VISITS, 0);

    let stranded = 0;
    let twins = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      stranded += sizeOf(strandedBy(this.ranks(waste, suit)));
      twins += (this.ranks(under, suit) >> rank) & 1;
    }
    const piles = pilesNeeded(this.hiddenWith(waste, 0), card);
    const morePiles = Math.max(0, piles - this.stored.get(under, MOST_PILES));
    this.stored.set(waste, MOST_PILES, this.stored.get(under, MOST_PILES) + morePiles);
    const firstFreed = Math.max(this.stored.get(under, FIRST_FREED), stock.freedAt[card]);
    this.stored.set(waste, FIRST_FREED, firstFreed);

    this.charge(waste, weights.wasteCard);
    this.charge(waste, weights.lowCard, (1 - rank / KING) ** 2);
    this.charge(waste, weights.buriesSuit, Math.max(0, rank - lowestRank(ownSuit)) / KING);
    this.charge(waste, weights.buriesTwin, twins);
    this.charge(waste, weights.buriesSooner, (firstFreed - stock.freedAt[card]) / FULL_STOCK);
    this.charge(waste, weights.strands, stranded / RANKS);
    this.charge(waste, weights.crowds, Math.max(0, piles - ROOMY_PILES));
    this.charge(waste, weights.worstCrowd, morePiles);
    if (under && rank === rankOf(this.top(under)) + 1) this.charge(waste, weights.inSequence);

    if (corners === undefined) return;
    this.stored.set(waste, DEADLINE, this.lastChance(waste, this.deadline(under), corners));
  }

  /** Whether the cross could have room for the top card, with this many left in the stock. */
  canLeaveAt(waste: number, left: number, corners = this.corners ?? 0): boolean {
    return canLeave(this.hiddenWith(waste, left), this.top(waste), corners);
  }

  /**
   * The top card's deadline: the smallest stock, of at least `least` cards, at which the cross
   * could have room for it. It is beyond reach if there is no room at any time after the card is
   * turned.
   */
  lastChance(waste: number, least: number, corners: number): number {
    const { cards } = this.stock;
    const place = cards.indexOf(this.top(waste));
    const turnedAt = place < 0 ? cards.length : place;
    let left = least;
    while (left <= turnedAt && !this.canLeaveAt(waste, left, corners)) left++;
    return left;
  }
}
