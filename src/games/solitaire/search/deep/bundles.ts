import { RANKS } from '../../../../core/cards.ts';
import { RecordSet } from '../record-set.ts';
import { NONE } from '../stacks.ts';
import type { Budget } from './budget.ts';
import type { Orders } from './orders.ts';

// A bundle's fields, after the orders of each rank.
const GROUP = RANKS;
const PARENT = RANKS + 1;
const CARD = RANKS + 2;
/** The next bundle of its group that no other has taken in. */
const NEXT = RANKS + 3;
const IS_TAKEN_IN = RANKS + 4;
const FIELDS = RANKS + 5;
// A group is the bundles of one situation and cluster, which are its key.
const SITUATION = 0;
const CLUSTER = 1;
const FIRST = 2;

/**
 * A bundle is many positions at once: a situation, a cluster, and for each rank the orders that its
 * labels may stand for. Any mix of those orders is in reach, so a suit is chosen only when it matters.
 */
export class Bundles {
  private readonly stored = new RecordSet(GROUP + 1, FIELDS);
  private readonly groups = new RecordSet(FIRST, FIRST + 1);
  /** The orders that `add` stores. */
  readonly draft = this.stored.key;

  constructor(private readonly budget: Budget) {}

  /** Returns NONE if a stored bundle already holds all of its positions. */
  add(situation: number, cluster: number, parent: number, card: number): number {
    const { stored, groups, draft } = this;
    const fresh = groups.size;
    const group = groups.internPair(situation, cluster);
    const first = group === fresh ? NONE : groups.get(group, FIRST);
    for (let other = first; other !== NONE; other = stored.get(other, NEXT))
      if (this.holdsDraft(other)) return NONE;
    this.budget.spend();

    let kept = NONE;
    for (let other = first, next; other !== NONE; other = next) {
      next = stored.get(other, NEXT);
      if (this.takeIn(other)) stored.set(other, IS_TAKEN_IN, 1);
      else {
        stored.set(other, NEXT, kept);
        kept = other;
      }
    }
    draft[GROUP] = group;
    const bundle = stored.intern();
    stored.set(bundle, PARENT, parent);
    stored.set(bundle, CARD, card);
    stored.set(bundle, NEXT, kept);
    groups.set(group, FIRST, bundle);
    return bundle;
  }

  orders(bundle: number, rank: number): Orders {
    return this.stored.get(bundle, rank);
  }

  situation(bundle: number): number {
    return this.groups.get(this.stored.get(bundle, GROUP), SITUATION);
  }

  cluster(bundle: number): number {
    return this.groups.get(this.stored.get(bundle, GROUP), CLUSTER);
  }

  parent(bundle: number): number {
    return this.stored.get(bundle, PARENT);
  }

  /** The card that was played to reach it, or NONE for a turn of the stock. */
  card(bundle: number): number {
    return this.stored.get(bundle, CARD);
  }

  isTakenIn(bundle: number): boolean {
    return this.stored.get(bundle, IS_TAKEN_IN) > 0;
  }

  /** The earlier bundles of its group, oldest first. */
  forerunners(bundle: number): number[] {
    const group = this.stored.get(bundle, GROUP);
    const found: number[] = [];
    for (let other = 0; other < bundle; other++)
      if (this.stored.get(other, GROUP) === group) found.push(other);
    return found;
  }

  private holdsDraft(bundle: number): boolean {
    for (let rank = 0; rank < RANKS; rank++)
      if (this.draft[rank] & ~this.orders(bundle, rank)) return false;
    return true;
  }

  /** Whether the draft holds all of a bundle. If they differ in one rank only, it is widened to. */
  private takeIn(bundle: number): boolean {
    const { draft } = this;
    let differences = 0;
    let missing = NONE;
    for (let rank = 0; rank < RANKS; rank++) {
      if (draft[rank] !== this.orders(bundle, rank)) differences++;
      if (this.orders(bundle, rank) & ~draft[rank]) missing = rank;
    }
    if (missing === NONE) return true;
    if (differences === 1) draft[missing] |= this.orders(bundle, missing);
    return differences === 1;
  }
}
