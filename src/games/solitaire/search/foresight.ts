import { EMPTY, type Wastes } from './stacks.ts';
import type { Stock } from './stock.ts';
import { RecordSet } from './record-set.ts';

/** In both tables, the field after the key. */
const ANSWER = 2;
/** One question may look at this many new wastes. Past that, it gives the benefit of the doubt. */
const MOST_LOOKS = 200;

/** Two stricter tests of a waste's deadlines. They cost more than they save in an easy game. */
export class Foresight {
  private readonly deadlines = new RecordSet(ANSWER, ANSWER + 1);
  private readonly outlooks = new RecordSet(ANSWER, ANSWER + 1);
  private looks = 0;

  constructor(
    private readonly stock: Stock,
    private readonly wastes: Wastes,
  ) {}

  isDoomed(left: number, waste: number, corners: number): boolean {
    this.looks = 0;
    return left < this.deadline(waste, corners) || !this.canLast(left, waste);
  }

  /** A card that has gone home since the start can no longer join two runs in the cross. */
  private deadline(waste: number, corners: number): number {
    if (waste === EMPTY) return 0;
    const { deadlines, wastes } = this;
    const fresh = deadlines.size;
    const known = deadlines.internPair(waste, corners);
    if (known === fresh) {
      const least = Math.max(wastes.deadline(waste), this.deadline(wastes.under(waste), corners));
      deadlines.set(known, ANSWER, wastes.lastChance(waste, least, corners));
    }
    return deadlines.get(known, ANSWER);
  }

  /** Whether the rest of the stock can be turned with no deadline missed, however the cross lies. */
  private canLast(left: number, waste: number): boolean {
    const { outlooks, wastes } = this;
    if (left < wastes.deadline(waste)) return false;
    if (!left || this.looks >= MOST_LOOKS) return true;
    const fresh = outlooks.size;
    const known = outlooks.internPair(left, waste);
    if (known === fresh) {
      this.looks++;
      const plays = waste !== EMPTY && wastes.canLeaveAt(waste, left);
      const lasts =
        (plays && this.canLast(left, wastes.under(waste))) ||
        this.canLast(left - 1, wastes.with(waste, this.stock.cards[left - 1]));
      outlooks.set(known, ANSWER, Number(lasts));
    }
    return outlooks.get(known, ANSWER) > 0;
  }
}
