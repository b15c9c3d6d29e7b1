import { RANKS, rankOf, suitOf } from '../../../../core/cards.ts';
import { PILES, lowestRank } from '../crowding.ts';
import { RecordSet } from '../record-set.ts';
import { EMPTY, type Piles } from '../stacks.ts';
import type { Cluster, Clusters } from './clusters.ts';
import { SAME_ORDER, type Chains, type Orders } from './orders.ts';

/** A card leaves the cross for a corner, or is laid on it from the waste. */
export type Way = 'home' | 'lay';

// An exit's fields, after the orders of each rank. All of them are its key.
const TARGET = RANKS;
const LABELS = RANKS + 1;
const FIELDS = RANKS + 2;

/** The moves from one cluster to another. Most of a cluster's shapes lead to the same few. */
export class Exits {
  private readonly stored = new RecordSet(FIELDS, FIELDS);
  private readonly lists = new Map<number, readonly number[]>();

  constructor(
    private readonly piles: Piles,
    private readonly chains: Chains,
    private readonly clusters: Clusters,
  ) {}

  of(cluster: Cluster, rank: number, way: Way): readonly number[] {
    const key = (cluster.id * RANKS + rank) * 2 + Number(way === 'lay');
    let list = this.lists.get(key);
    if (!list) this.lists.set(key, (list = this.find(cluster, rank, way)));
    return list;
  }

  target(exit: number): Cluster {
    return this.clusters.all[this.stored.get(exit, TARGET)];
  }

  /** Which of the old cluster's labels the target's may stand for. */
  orders(exit: number, rank: number): Orders {
    return this.stored.get(exit, rank);
  }

  /** The labels that the target has of the moved card's rank, as a mask. */
  labels(exit: number): number {
    return this.stored.get(exit, LABELS);
  }

  private labelsIn({ tidiest }: Cluster, rank: number): number {
    const { piles } = this;
    let labels = 0;
    for (let pile of tidiest)
      for (; pile !== EMPTY; pile = piles.under(pile))
        if (rankOf(piles.top(pile)) === rank) labels |= 1 << suitOf(piles.top(pile));
    return labels;
  }

  /** Those that fix the fewest cards come first, since they often make the others needless. */
  private find(cluster: Cluster, rank: number, way: Way): number[] {
    const { piles } = this;
    const spareLabel = lowestRank(~this.labelsIn(cluster, rank));
    const card = spareLabel * RANKS + rank;
    const found = new Set<number>();
    for (let index = cluster.first; index < cluster.end; index++) {
      const member = this.clusters.member(index);
      for (let place = 0; place < PILES; place++) {
        const pile = member[place];
        const isOpen =
          way === 'lay'
            ? this.clusters.takes(member, place, card)
            : rankOf(piles.top(pile)) === rank;
        if (!isOpen) continue;
        const after = [...member];
        after[place] = way === 'lay' ? piles.with(pile, card) : piles.under(pile);
        found.add(this.add(cluster, after, rank));
      }
    }
    const fixed = (exit: number): number =>
      this.target(exit).fixed.reduce((cards, pile) => cards + piles.length(pile), 0);
    return [...found].sort((a, b) => fixed(a) - fixed(b));
  }

  private add(source: Cluster, after: number[], moved: number): number {
    const { chains } = this;
    const { key } = this.stored;
    const target = this.clusters.locate(after, key);
    for (let rank = 0; rank < RANKS; rank++) {
      const orders = chains.of(chains.of(source.swaps[rank], key[rank]), target.swaps[rank]);
      // A bundle already has all that its own swaps give, and most ranks then need no work.
      key[rank] = orders === source.swaps[rank] ? SAME_ORDER : orders;
    }
    key[TARGET] = target.id;
    key[LABELS] = this.labelsIn(target, moved);
    return this.stored.intern();
  }
}
