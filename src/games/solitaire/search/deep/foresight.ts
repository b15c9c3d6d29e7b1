import { EMPTY, type Wastes } from '../stacks.ts';
import type { Stock } from '../stock.ts';
import { RecordSet } from '../record-set.ts';

/** In both sets of records, the field after the key. */
const ANSWER = 2;
/** One test looks at no more new wastes than this. After that it assumes that the game can go on. */
const MOST_LOOKS = 200;

/** Two more tests that prove a waste can never be cleared. In an easy game they are not worth their time. */
export class Foresight {
  private readonly deadlines = new RecordSet(ANSWER, ANSWER + 1);
  private readonly lasting = new RecordSet(ANSWER, ANSWER + 1);
  private looks = 0;

  constructor(
    private readonly stock: Stock,
    private readonly wastes: Wastes,
  ) {}

  isDoomed(left: number, waste: number, corners: number): boolean {
    this.looks = 0;
    return left < this.deadline(waste, corners) || !this.canLast(left, waste);
  }

  /** A stricter deadline than the waste's own: cards now home can no longer join runs in the cross. */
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
    const { lasting, wastes } = this;
    if (left < wastes.deadline(waste)) return false;
    if (!left || this.looks >= MOST_LOOKS) return true;
    const fresh = lasting.size;
    const known = lasting.internPair(left, waste);
    if (known === fresh) {
      this.looks++;
      const plays = waste !== EMPTY && wastes.canLeaveAt(waste, left);
      const lasts =
        (plays && this.canLast(left, wastes.under(waste))) ||
        this.canLast(left - 1, wastes.with(waste, this.stock.cards[left - 1]));
      lasting.set(known, ANSWER, Number(lasts));
    }
    return lasting.get(known, ANSWER) > 0;
  }
}
