// A shared table's log. It only grows, and everything is an entry in it: moves, seats and rules.
import { checksum } from '../core/checksum.ts';
import type { Head } from './messages.ts';
import { LONGEST_TABLE_LOG } from './protocol.ts';

/** A `deal` is any entry that brings fresh cards. `seating` leaves the cards as they are. */
type EntryKind = 'move' | 'deal' | 'seating';

/** What a shared table needs to know of its game. An entry is any text without a space. */
export interface TableRules<State> {
  /** Undefined if the entry cannot come next. The first entry has no state before it. */
  apply(state: State | undefined, entry: string): State | undefined;
  kindOf(entry: string): EntryKind;
  mayAdd(state: State, entry: string, device: string): boolean;
  /** The device of the person whose turn it is, unless a bot is to move. */
  moverIn(state: State): string | undefined;
  /** By seat, the device of its person. */
  devicesIn(state: State): readonly (string | undefined)[];
  /** Whether the match is over. */
  isOver(state: State): boolean;
  /** The log in a message of an earlier protocol, if it has one. */
  convert(message: Record<string, unknown>): string | undefined;
}

/** A log, as its last entry. Steps link backwards, so that adding one costs the same at any length. */
export interface TableStep<State> extends Head {
  readonly entry: string;
  readonly kind: EntryKind;
  readonly state: State;
  /** Of the whole log, as it is sent. */
  readonly bytes: number;
  readonly previous?: TableStep<State>;
}

export const EMPTY: Head = { count: 0, hash: '' };

export const headOf = ({ count, hash }: Head = EMPTY): Head => ({ count, hash });

export const sameHead = (one: Head = EMPTY, other: Head = EMPTY): boolean =>
  one.count === other.count && one.hash === other.hash;

export const splitEntries = (text: string): string[] => (text ? text.split(' ') : []);

const encoder = new TextEncoder();

/** Undefined unless the rules allow every entry, and the log has room for them. */
export function extend<State>(
  rules: TableRules<State>,
  log: TableStep<State> | undefined,
  entries: readonly string[],
): TableStep<State> | undefined {
  for (const entry of entries) {
    const { count, hash } = headOf(log);
    const state = rules.apply(log?.state, entry);
    const bytes = (log?.bytes ?? 0) + encoder.encode(JSON.stringify(entry)).length - 1;
    if (state === undefined || bytes > LONGEST_TABLE_LOG) return undefined;
    const head = { count: count + 1, hash: checksum(`${hash} ${entry}`) };
    log = { ...head, entry, kind: rules.kindOf(entry), state, bytes, previous: log };
  }
  return log;
}

/** The latest step for which something holds. */
export function lastStep<State>(
  log: TableStep<State> | undefined,
  holds: (step: TableStep<State>) => boolean,
): TableStep<State> | undefined {
  while (log && !holds(log)) log = log.previous;
  return log;
}

/** The step of a log that a head names, if the log went through it. */
export function stepAt<State>(log: TableStep<State> | undefined, head: Head): typeof log {
  const step = lastStep(log, ({ count }) => count <= head.count);
  return step && sameHead(step, head) ? step : undefined;
}

/** The steps that follow the first `count`, in order. */
export function stepsAfter<State>(
  log: TableStep<State> | undefined,
  count = 0,
): TableStep<State>[] {
  const steps: TableStep<State>[] = [];
  for (; log && log.count > count; log = log.previous) steps.push(log);
  return steps.reverse();
}

export const textOf = (log: TableStep<unknown> | undefined, after = 0): string =>
  stepsAfter(log, after)
    .map(({ entry }) => entry)
    .join(' ');

/** How many entries two logs have in common. */
export function commonCount(one?: TableStep<unknown>, other?: TableStep<unknown>): number {
  while (one && other && !sameHead(one, other)) {
    if (one.count > other.count) one = one.previous;
    else other = other.previous;
  }
  return one && other ? one.count : 0;
}

/** The device whose person made a step's move, if a person did. */
export const authorOf = <State>(rules: TableRules<State>, { kind, previous }: TableStep<State>) =>
  kind === 'move' && previous ? rules.moverIn(previous.state) : undefined;

/**
 * Whether one log should replace another. Where they have parted, the one on which more people have
 * played since then stands; then the one with more moves, then the longer, then any that all agree on.
 */
export function outranks<State>(
  rules: TableRules<State>,
  one: TableStep<State>,
  other: TableStep<State> | undefined,
): boolean {
  const common = commonCount(one, other);
  const [ones, others] = [one, other].map((log) => {
    const steps = stepsAfter(log, common);
    const people = new Set(steps.flatMap((step) => authorOf(rules, step) ?? []));
    return [people.size, steps.filter(({ kind }) => kind !== 'seating').length, steps.length];
  });
  const lead = ones.map((measure, place) => measure - others[place]).find(Boolean);
  return lead ? lead > 0 : one.hash > headOf(other).hash;
}
