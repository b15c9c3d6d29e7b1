import { RANKS, rankOf, suitOf, type Card } from '../../../../core/cards.ts';
import { PILES } from '../crowding.ts';
import { RecordSet } from '../record-set.ts';
import { EMPTY, NONE, type Piles } from '../stacks.ts';
import type { Budget } from './budget.ts';
import { ANY_ORDER, STANDS_FOR, type Chains, type Orders } from './orders.ts';

/** The five piles of the cross. Its shape is their ranks. */
export type Arrangement = readonly number[];

/** All the arrangements that moves within the cross lead between. */
export interface Cluster {
  readonly id: number;
  /** For each rank, the ways in which its cards can change places while all else stays. */
  readonly swaps: readonly Orders[];
  /** Its members are numbered from `first` up to `end`. Swaps make every other arrangement from them. */
  readonly first: number;
  readonly end: number;
  /** A member with the most spaces. */
  readonly tidiest: Arrangement;
  /** For each of that member's piles, the part that never moves. */
  readonly fixed: Arrangement;
}

// A shape's fields, after its piles. Zero stands for no cluster.
const CLUSTER = PILES;
const LATEST_MEMBER = PILES + 1;
/** A member's field, after its piles: an earlier member of the same shape. */
const ALIKE = PILES;

const spacesIn = (piles: Arrangement): number => piles.lastIndexOf(EMPTY) + 1;

/** Works out each shape's cluster, once for all the positions that share it. */
export class Clusters {
  /** By their ids, which start at one. */
  readonly all: Cluster[] = [];
  private readonly shapes = new RecordSet(PILES, LATEST_MEMBER + 1);
  private readonly members = new RecordSet(PILES, ALIKE + 1);
  private readonly orders = new Int32Array(RANKS);

  constructor(
    private readonly piles: Piles,
    private readonly chains: Chains,
    private readonly budget: Budget,
  ) {}

  member(member: number): number[] {
    const piles = Array<number>(PILES);
    for (let place = 0; place < PILES; place++) piles[place] = this.members.get(member, place);
    return piles;
  }

  /** The members of a cluster that have this arrangement's shape. */
  membersLike(arrangement: Arrangement, cluster: Cluster): Arrangement[] {
    const shape = this.shapeOf(this.sorted([...arrangement]));
    const found: Arrangement[] = [];
    if (this.shapes.get(shape, CLUSTER) !== cluster.id) return found;
    for (let member = this.latest(shape); member !== NONE; member = this.members.get(member, ALIKE))
      found.push(this.member(member));
    return found;
  }

  /** Finds an arrangement's cluster, and writes for each rank what the cluster's labels stand for in it. */
  locate(arrangement: number[], orders: Int32Array): Cluster {
    const shape = this.shapeOf(this.sorted(arrangement));
    if (!this.shapes.get(shape, CLUSTER)) this.explore(arrangement);
    this.pair(this.latest(shape), arrangement, orders);
    return this.all[this.shapes.get(shape, CLUSTER)];
  }

  /** Whether a card may be laid at a place. Of several spaces, only the first counts. */
  takes(member: Arrangement, place: number, card: Card): boolean {
    return member[place] === EMPTY
      ? place === 0
      : rankOf(this.piles.top(member[place])) === (rankOf(card) + 1) % RANKS;
  }

  private latest(shape: number): number {
    return this.shapes.get(shape, CLUSTER) ? this.shapes.get(shape, LATEST_MEMBER) : NONE;
  }

  private compare(pile: number, other: number): number {
    return this.piles.shape(pile) - this.piles.shape(other) || pile - other;
  }

  /** By shape, so that arrangements of one shape pair up place by place. Spaces come first. */
  private sorted(arrangement: number[]): number[] {
    for (let next = 1; next < PILES; next++) {
      const pile = arrangement[next];
      let place = next;
      for (; place && this.compare(arrangement[place - 1], pile) > 0; place--)
        arrangement[place] = arrangement[place - 1];
      arrangement[place] = pile;
    }
    return arrangement;
  }

  private shapeOf(arrangement: Arrangement): number {
    for (let place = 0; place < PILES; place++)
      this.shapes.key[place] = this.piles.shape(arrangement[place]);
    return this.shapes.intern();
  }

  /** Writes, for each rank, the orders in which a member's cards stand for those in their places. */
  private pair(member: number, arrangement: Arrangement, orders: Int32Array): void {
    const { piles } = this;
    orders.fill(ANY_ORDER, 0, RANKS);
    for (let place = 0; place < PILES; place++) {
      let other = arrangement[place];
      for (let pile = this.members.get(member, place); pile !== EMPTY; pile = piles.under(pile)) {
        const card = piles.top(pile);
        orders[rankOf(card)] &= STANDS_FOR[suitOf(card)][suitOf(piles.top(other))];
        other = piles.under(other);
      }
    }
  }

  private explore(start: number[]): void {
    const { piles, members } = this;
    const id = this.all.length || 1;
    const first = members.size;
    const moved = new Set<Card>();
    const swaps: Orders[] = [];
    this.arrive(start, id, swaps);
    // To begin with, only labels that are not in use can be swapped.
    this.pair(first, start, this.orders);
    swaps.push(...this.orders);

    let tidiest = start;
    for (let index = first; index < members.size; index++) {
      const member = this.member(index);
      if (spacesIn(member) > spacesIn(tidiest)) tidiest = member;
      for (let from = spacesIn(member); from < PILES; from++) {
        const card = piles.top(member[from]);
        const rest = piles.under(member[from]);
        for (let to = 0; to < PILES; to++) {
          if (!this.takes(member, to, card) || (rest === EMPTY && member[to] === EMPTY)) continue;
          const next = [...member];
          next[from] = rest;
          next[to] = piles.with(member[to], card);
          moved.add(card);
          this.arrive(this.sorted(next), id, swaps);
        }
      }
    }
    const fixedPart = (pile: number): number =>
      moved.has(piles.top(pile)) ? fixedPart(piles.under(pile)) : pile;
    this.all[id] = { id, swaps, first, end: members.size, tidiest, fixed: tidiest.map(fixedPart) };
  }

  /** Makes an arrangement a member, unless a swap turns an earlier member into it. */
  private arrive(arrangement: Arrangement, cluster: number, swaps: Orders[]): void {
    const { shapes, members } = this;
    const shape = this.shapeOf(arrangement);
    const latest = this.latest(shape);
    for (let member = latest; member !== NONE; member = members.get(member, ALIKE))
      if (this.isSwapOf(member, arrangement, swaps)) return;
    this.budget.spend();
    members.key.set(arrangement);
    const member = members.intern();
    members.set(member, ALIKE, latest);
    shapes.set(shape, CLUSTER, cluster);
    shapes.set(shape, LATEST_MEMBER, member);
  }

  /** If known swaps explain all ranks but one, that rank has a new swap. */
  private isSwapOf(member: number, arrangement: Arrangement, swaps: Orders[]): boolean {
    const { orders } = this;
    if (arrangement.every((pile, place) => pile === this.members.get(member, place))) return true;
    this.pair(member, arrangement, orders);
    let odd = NONE;
    for (let rank = 0; rank < RANKS; rank++) {
      if (orders[rank] & swaps[rank]) continue;
      if (odd !== NONE) return false;
      odd = rank;
    }
    if (odd !== NONE) swaps[odd] = this.chains.closure(swaps[odd] | orders[odd]);
    return true;
  }
}
