import { DECK_SIZE } from '../../../core/cards.ts';
import type { SolitaireState } from '../rules/rules.ts';
import type { Task } from '../../../core/task.ts';
import { Frontier } from './frontier.ts';
import { Positions, type Variant } from './positions.ts';
import { FIRST_SITUATION } from './situations.ts';
import { NONE } from './stacks.ts';
import { QUEUE_ORDERS, type QueueOrder } from './weights.ts';

const EXPANSIONS_PER_PAUSE = 500;

export interface Options extends Variant {
  /** Stop at a position with this many cards home: by default, all. */
  readonly homeGoal?: number;
  /** `cheapest` ignores positions that differ from the start only by moves within the cross. */
  readonly onward?: boolean;
  readonly order?: keyof typeof QUEUE_ORDERS;
}

/** The plain search: best first, and one move at a time. */
export class Search extends Positions {
  /** The first position that met the goal. */
  found = NONE;
  /** The cheapest position so far. */
  cheapest = NONE;
  private lowestCost = Infinity;
  private readonly frontier: Frontier;
  private readonly order: QueueOrder;
  private truncated = false;

  constructor(
    state: SolitaireState,
    private readonly options: Options = {},
    /** The search stores no more positions than this. */
    public budget = Infinity,
  ) {
    super(state, options);
    this.order = QUEUE_ORDERS[options.fair ? 'fair' : (options.order ?? 'usual')];
    this.frontier = new Frontier(state.d.length);
    this.addStart();
  }

  get states(): number {
    return this.stored.size;
  }

  /** Whether running on could still tell anything. */
  get open(): boolean {
    return this.found === NONE && this.frontier.size > 0 && !this.truncated;
  }

  /** Every position in reach has been tried, and none meets the goal. */
  get exhausted(): boolean {
    return this.found === NONE && !this.frontier.size && !this.truncated;
  }

  /** Searches until it is no longer open or has stored this many states. It may be run again. */
  *run(states = Infinity): Task<void> {
    while (this.advance(states)) yield;
  }

  protected admit(): boolean {
    this.truncated ||= this.states >= this.budget;
    return !this.truncated;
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
    const order =
      situations.visit(situation, cost, this.order) + this.order.laid * this.laid(position);
    this.frontier.push(position, situations.left(situation), order);
  }

  /** Works for one slice of time. Returns whether there is more to do. */
  private advance(states: number): boolean {
    for (let count = 0; count < EXPANSIONS_PER_PAUSE; count++) {
      if (!this.open || this.states >= states) return false;
      this.expand(this.frontier.pop());
    }
    return true;
  }
}
