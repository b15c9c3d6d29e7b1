import { KING, RANKS, SUITS, rankOf } from '../../../core/cards.ts';
import { homeOf } from './corners.ts';
import { PILES, sizeOf, strandedBy } from './crowding.ts';
import type { Foresight } from './deep/foresight.ts';
import { EMPTY, NONE, type Piles, type Wastes } from './stacks.ts';
import type { Stock } from './stock.ts';
import { RecordSet } from './record-set.ts';
import { weigh, type QueueOrder, type Weights } from './weights.ts';

// A situation's fields. The first three are its key.
const LEFT = 0;
const WASTE = 1;
const CORNERS = 2;
const COST = 3;
const HOME_TOTAL = 4;
const VISITS = 5;
const FIELDS = 6;

export const FIRST_SITUATION = 0;

/**
 * Everything but the arrangement of the cross: the stock, the waste and the corners. A move within
 * the cross keeps the situation and can be reversed; every other move leaves it for good.
 */
export class Situations {
  private readonly stored = new RecordSet(CORNERS + 1, FIELDS);

  constructor(
    private readonly weights: Weights,
    private readonly stock: Stock,
    private readonly wastes: Wastes,
    private readonly foresight?: Foresight,
  ) {}

  /** NONE if the waste has missed its deadline. */
  of(left: number, waste: number, corners: number): number {
    const { weights, stock, wastes, stored } = this;
    const fresh = stored.size;
    if (left < wastes.deadline(waste) || this.foresight?.isDoomed(left, waste, corners))
      return NONE;
    stored.key[CORNERS] = corners;
    const situation = stored.internPair(left, waste);
    if (situation !== fresh) return situation;

    let home = 0;
    let squares = 0;
    let stranded = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      home += homeOf(corners, suit);
      squares += homeOf(corners, suit) ** 2;
      stranded += sizeOf(strandedBy(wastes.ranks(waste, suit)) & ~stock.ranks(left, suit));
    }
    const cost =
      wastes.cost(waste, left) +
      weigh(weights.home, left) * home +
      weigh(weights.homeSquared, left) * (squares / RANKS) +
      weigh(weights.strandedNow, left) * stranded;
    stored.set(situation, COST, cost);
    stored.set(situation, HOME_TOTAL, home);
    return situation;
  }

  left(situation: number): number {
    return this.stored.get(situation, LEFT);
  }

  waste(situation: number): number {
    return this.stored.get(situation, WASTE);
  }

  corners(situation: number): number {
    return this.stored.get(situation, CORNERS);
  }

  /** The ranks of a suit that are in the waste or the stock, as a mask. */
  hiddenRanks(situation: number, suit: number): number {
    const inStock = this.stock.ranks(this.left(situation), suit);
    return inStock | this.wastes.ranks(this.waste(situation), suit);
  }

  /** The suits that the cross has of a rank, as a mask. */
  suitsInCross(situation: number, rank: number): number {
    let suits = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      const isHidden = this.hiddenRanks(situation, suit) & (1 << rank);
      if (!isHidden && rank >= homeOf(this.corners(situation), suit)) suits |= 1 << suit;
    }
    return suits;
  }

  /** The cost of the position that has these piles, which are sorted. */
  costWith(situation: number, piles: Piles, cross: ArrayLike<number>): number {
    const { weights } = this;
    const left = this.left(situation);
    let cost = this.stored.get(situation, COST);
    let wantedRanks = 0;
    for (let place = 0; place < PILES; place++) {
      const pile = cross[place];
      if (pile === EMPTY) continue;
      const wanted = (rankOf(piles.top(pile)) + KING) % RANKS;
      cost += piles.cost(pile, left);
      // Spaces sort first.
      if (!place) cost += weigh(weights.noSpace, left);
      if (wantedRanks & (1 << wanted)) cost += weigh(weights.sameTop, left);
      else cost += weigh(weights.prospect, left) * this.stock.prospect(left, wanted);
      wantedRanks |= 1 << wanted;
    }
    return cost;
  }

  homeTotal(situation: number): number {
    return this.stored.get(situation, HOME_TOTAL);
  }

  /**
   * Counts a visit, and adds to a cost the more often the situation and its waste have been seen.
   * Otherwise a search would spend its budget on the arrangements of one promising situation.
   */
  visit(situation: number, cost: number, order: QueueOrder): number {
    return (
      cost +
      order.situation * Math.log2(this.stored.increment(situation, VISITS)) +
      order.waste * Math.log2(this.wastes.visit(this.waste(situation)))
    );
  }
}
