import { DECK_SIZE } from '../../../core/cards.ts';
import type { SolitaireState } from '../rules/rules.ts';
import type { Task } from '../../../core/task.ts';
import { PILES } from './crowding.ts';
import { Positions, type Variant } from './positions.ts';
import { Queue } from './queue.ts';
import { FIRST_SITUATION } from './situations.ts';
import { NONE } from './stacks.ts';
import { RecordSet, mix } from './record-set.ts';
import { QUEUE_ORDERS, type QueueOrder } from './weights.ts';

/** How many positions each queue expands in its turn. The queue for an empty stock gets more. */
const SHARE = 5;
const LAST_SHARE = 60;
const EXPANSIONS_PER_PAUSE = 500;
const SHAPE_FIELDS = 2;

export interface Options extends Variant {
  /** Stop at a position with this many cards home: by default, all. */
  readonly homeGoal?: number;
  /** `cheapest` ignores positions that differ from the start only by moves within the cross. */
  readonly onward?: boolean;
  readonly order?: keyof typeof QUEUE_ORDERS;
  /** Of positions that differ only in the suits in the cross, try one. This can miss a win. */
  readonly onePerShape?: boolean;
}

/**
 * A best-first search with one queue for each size of the stock. The queues take turns, so that an
 * early mistake is reconsidered while the positions that follow from it are still being tried.
 */
export class Search extends Positions {
  /** The first position that met the goal. */
  found = NONE;
  /** The cheapest position so far. */
  cheapest = NONE;
  private lowestCost = Infinity;
  private readonly queues: Queue[];
  /** Each situation, with a hash of the ranks in its piles. */
  private readonly shapes?: RecordSet;
  private readonly order: QueueOrder;
  private waiting = 0;
  private truncated = false;
  /** The queue whose turn it is, and how many more positions it may expand. */
  private left = 0;
  private share = 0;

  constructor(
    state: SolitaireState,
    readonly options: Options = {},
    /** The search stores no more positions than this. */
    public budget = Infinity,
  ) {
    super(state, options);
    this.order = QUEUE_ORDERS[options.fair ? 'fair' : (options.order ?? 'usual')];
    this.queues = Array.from({ length: state.d.length + 1 }, () => new Queue());
    if (options.onePerShape) this.shapes = new RecordSet(SHAPE_FIELDS, SHAPE_FIELDS);
    this.addStart();
  }

  get states(): number {
    return this.stored.size;
  }

  /** Whether running on could still tell anything. */
  get open(): boolean {
    return this.found === NONE && this.waiting > 0 && !this.truncated;
  }

  /** Every position in reach has been tried, and none meets the goal. */
  get exhausted(): boolean {
    return this.found === NONE && !this.waiting && !this.truncated;
  }

  /** Searches until it is no longer open or has stored this many states. It may be run again. */
  *run(states = Infinity): Task<void> {
    while (this.advance(states)) yield;
  }

  protected admit(situation: number): boolean {
    const { shapes } = this;
    this.truncated ||= this.states >= this.budget;
    if (this.truncated || !shapes) return !this.truncated;
    // A sum, so that the order of the piles does not count.
    let hash = 0;
    for (let place = 0; place < PILES; place++) {
      hash = (hash + mix(mix(this.piles.shape(this.stored.key[place])))) | 0;
    }
    const fresh = shapes.size;
    return shapes.internPair(situation, hash) === fresh;
  }

  protected reached(position: number): void {
    const { situations } = this;
    const { homeGoal = DECK_SIZE, onward } = this.options;
    const situation = this.situation(position);
    if (situations.homeTotal(situation) >= homeGoal) this.found = position;
    const cost = this.cost(position);
    if (cost < this.lowestCost && !(onward && situation === FIRST_SITUATION)) {
      this.lowestCost = cost;
      this.cheapest = position;
    }
    // Situations and wastes that have often been seen are put off. Otherwise the search would spend
    // its budget on rearranging the cross of one promising situation.
    const order =
      cost +
      this.order.situation * Math.log2(situations.visit(situation)) +
      this.order.waste * Math.log2(this.wastes.visit(situations.waste(situation))) +
      this.order.laid * this.laid(position);
    this.queues[situations.left(situation)].push(position, Math.round(order));
    this.waiting++;
  }

  /** Works for one slice of time. Returns whether there is more to do. */
  private advance(states: number): boolean {
    const { queues } = this;
    for (let count = 0; count < EXPANSIONS_PER_PAUSE; count++) {
      if (!this.open || this.states >= states) return false;
      while (!this.share || !queues[this.left].size) {
        this.left = (this.left || queues.length) - 1;
        this.share = this.left ? SHARE : LAST_SHARE;
      }
      this.share--;
      this.waiting--;
      this.expand(queues[this.left].pop());
    }
    return true;
  }
}
