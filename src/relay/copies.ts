import type { Copy } from './messages.ts';
import { HISTORY_SLOT } from './protocol.ts';
import { EMPTY, extend, headOf, lastStep, outranks, sameHead } from './table-log.ts';
import { splitEntries, stepAt, stepsAfter, textOf } from './table-log.ts';
import type { TableRules, TableStep } from './table-log.ts';

/** Follows a text of entries along a log for as long as they agree, and replays only the rest. */
export function follow<State>(
  rules: TableRules<State>,
  log: TableStep<State> | undefined,
  from: TableStep<State> | undefined,
  text: string,
): TableStep<State> | undefined {
  const entries = splitEntries(text);
  const known = !from || stepAt(log, from) ? stepsAfter(log, from?.count) : [];
  let shared = 0;
  while (shared < known.length && known[shared].entry === entries[shared]) shared++;
  return extend(rules, known[shared - 1] ?? from, entries.slice(shared));
}

/**
 * Where a device keeps its copy, once it has had a seat. Slots go by order of arrival and not by seat,
 * or a late copy from a seat's last device could overwrite its next one's.
 */
export function slotOf<State>(
  rules: TableRules<State>,
  log: TableStep<State>,
  device: string,
): number | undefined {
  const changes = stepsAfter(log).filter(({ kind }) => kind !== 'move');
  const devices = new Set(changes.flatMap(({ state }) => rules.devicesIn(state).filter(Boolean)));
  return devices.has(device) ? [...devices].indexOf(device) % HISTORY_SLOT : undefined;
}

/**
 * The copies of the log that the broker retains, for whoever connects later. The log is kept in two
 * parts, so that a move costs the same in every hand: the history up to the last deal, and the rest.
 */
export class Copies<State> {
  private readonly bySlot = new Map<number, Copy>();

  constructor(private readonly rules: TableRules<State>) {}

  get size(): number {
    return this.bySlot.size;
  }

  note(slot: number, copy?: Copy): void {
    if (copy) this.bySlot.set(slot, copy);
    else this.bySlot.delete(slot);
  }

  forget(): void {
    this.bySlot.clear();
  }

  /** The best of a device's own log and those that the copies spell out. */
  best(own?: TableStep<State>): TableStep<State> | undefined {
    const read = (copy: Copy, history?: TableStep<State>): TableStep<State> | undefined => {
      const from = stepAt(own, copy.after) ?? stepAt(history, copy.after);
      if (!from && !sameHead(copy.after, EMPTY)) return undefined;
      return stepAt(own, copy.head) ?? follow(this.rules, own, from, copy.entries);
    };
    const historyCopy = this.bySlot.get(HISTORY_SLOT);
    const history = historyCopy && read(historyCopy);
    const logs = [...this.bySlot].map(([slot, copy]) =>
      slot === HISTORY_SLOT ? history : read(copy, history),
    );
    return logs.reduce((best, log) => (log && outranks(this.rules, log, best) ? log : best), own);
  }

  /** What has to be sent, and to which slots, for the broker to hold all of a log. */
  missing(log: TableStep<State>, ownSlot: number): [slot: number, copy: Copy][] {
    const dealt = lastStep(log, ({ kind }) => kind === 'deal');
    const holds = (head?: TableStep<State>): boolean =>
      [...this.bySlot.values()].some((copy) => sameHead(copy.head, head));
    const copyOf = (to?: TableStep<State>, from?: TableStep<State>): Copy => ({
      type: 'copy',
      after: headOf(from),
      entries: textOf(to, from?.count),
      head: headOf(to),
    });
    const copies: [number, Copy][] = [];
    if (!sameHead(this.bySlot.get(HISTORY_SLOT)?.head, dealt))
      copies.push([HISTORY_SLOT, copyOf(dealt)]);
    if (log !== dealt && !holds(log)) copies.push([ownSlot, copyOf(log, dealt)]);
    return copies;
  }
}
