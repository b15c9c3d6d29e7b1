import { authorOf, commonCount, extend, stepsAfter } from './table-log.ts';
import type { TableRules, TableStep } from './table-log.ts';

/** The entries that this device has asked to add, and that have not come back from the relay yet. */
export class Outbox<State> {
  /** The log as it will be if they all count. */
  expected: TableStep<State>;

  constructor(
    private readonly rules: TableRules<State>,
    private readonly device: string,
    private log: TableStep<State>,
  ) {
    this.expected = log;
  }

  get steps(): TableStep<State>[] {
    return stepsAfter(this.expected, this.log.count);
  }

  /** The moves of a person at this device. They alone are kept while it is cut off. */
  get ownMoves(): TableStep<State>[] {
    return this.steps.filter((step) => this.isOwnMove(step));
  }

  /** Returns whether the rules allow it, after those that are waiting. */
  add(entry: string): boolean {
    const { rules, expected, device } = this;
    const next = rules.mayAdd(expected.state, entry, device) && extend(rules, expected, [entry]);
    if (next) this.expected = next;
    return Boolean(next);
  }

  keepOnlyOwnMoves(): void {
    this.refill(this.ownMoves);
  }

  /** The log has changed. Keeps what is still to be added. Returns whether any own move was lost. */
  rebase(log: TableStep<State>): boolean {
    const common = commonCount(this.log, log);
    const dropped = stepsAfter(this.log, common);
    let waiting = this.steps;
    for (const step of stepsAfter(log, common)) {
      if (step.entry === waiting[0]?.entry) waiting.shift();
      // Moves were chosen for one position, and mean nothing in another.
      else if (step.kind !== 'seating' || dropped.length) {
        dropped.push(...waiting.filter(({ kind }) => kind === 'move'));
        waiting = waiting.filter(({ kind }) => kind !== 'move');
      }
    }
    this.log = log;
    // A bot's move is chosen anew, since a person may have taken its seat.
    dropped.push(
      ...this.refill(waiting.filter((step) => step.kind !== 'move' || this.isOwnMove(step))),
    );
    return dropped.some((step) => this.isOwnMove(step));
  }

  private isOwnMove(step: TableStep<State>): boolean {
    return authorOf(this.rules, step) === this.device;
  }

  /** Returns those that are no longer allowed. A person's move never becomes a bot's. */
  private refill(steps: readonly TableStep<State>[]): TableStep<State>[] {
    this.expected = this.log;
    let broken = false;
    return steps.filter(({ entry, kind }) => {
      if (kind !== 'move') return !this.add(entry);
      return (broken ||=
        this.rules.moverIn(this.expected.state) !== this.device || !this.add(entry));
    });
  }
}
