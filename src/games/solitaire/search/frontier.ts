import { Queue } from './queue.ts';

/** How many positions each queue gives in its turn. The queue for an empty stock gets more. */
const SHARE = 5;
const LAST_SHARE = 60;

/**
 * The positions that are yet to be tried, in one queue for each size of the stock. The queues take
 * turns, so that an early mistake is reconsidered while what follows from it is still being tried.
 */
export class Frontier {
  size = 0;
  private readonly queues: Queue[];
  /** The queue whose turn it is, and how many more positions it may give. */
  private left = 0;
  private share = 0;

  constructor(stockSize: number) {
    this.queues = Array.from({ length: stockSize + 1 }, () => new Queue());
  }

  push(position: number, left: number, cost: number): void {
    this.queues[left].push(position, Math.round(cost));
    this.size++;
  }

  pop(): number {
    const { queues } = this;
    while (!this.share || !queues[this.left].size) {
      this.left = (this.left || queues.length) - 1;
      this.share = this.left ? SHARE : LAST_SHARE;
    }
    this.share--;
    this.size--;
    return queues[this.left].pop();
  }
}
