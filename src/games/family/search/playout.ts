import { IDLE_FEE } from '../rules/rules.ts';
import { ACES, ALL_KINDS, BOTTOM, FIRST_SIDE, HELD, PAIRS, countHeld } from './table.ts';
import { above, below, bottoms, firstSpace, give, highest, layCard } from './table.ts';
import { lowest, movePile, wanted, type Kinds, type Play, type Table } from './table.ts';

/**
 * How a player is taken to play: the kinds that it builds whenever they fit. It holds back the
 * others until it can go out. Unless it is idle, it also moves every pile and fills every space.
 */
export type Style = Kinds;
/** Exactly Normal's. */
const GREEDY: Style = -1;
/** Builds all that Normal does, but takes more care over what goes in a space. */
export const EAGER: Style = ALL_KINDS;
/** An Ace opens nothing for the others. */
export const CAREFUL: Style = ACES;
export const IDLE: Style = 0;

/** A style, and where a player departs from it. */
export interface Habit {
  readonly style: Style;
  /** It holds nothing back from a hand of more cards than this. */
  readonly limit?: number;
  /** It lays a card in every turn that it can, which saves a chip. */
  readonly thrifty?: boolean;
}

export const AS_NORMAL: Habit = { style: GREEDY };

function pileTaking(table: Table, kind: Kinds): number {
  let pile = 0;
  while (!(table[pile] & kind)) pile++;
  return pile;
}

const prefer = (kinds: Kinds, better: Kinds): Kinds => kinds & better || kinds;

/** Makes a style's next play in place, if it has one, and adds it to `plays`. */
function quickPlay(table: Table, seat: number, style: Style, plays?: Play[]): boolean {
  const hand = table[HELD + seat];
  if (!hand || style === IDLE) return false;
  const open = wanted(table);
  if (open & bottoms(table)) {
    let side = FIRST_SIDE;
    while (!(table[BOTTOM + side] & open)) side++;
    const kind = table[BOTTOM + side];
    const to = pileTaking(table, kind);
    plays?.push({ kind, side, to });
    movePile(table, side, to);
    return true;
  }
  let kind = lowest(hand & open & style);
  const to = kind ? pileTaking(table, kind) : firstSpace(table);
  if (!kind && !to) return false;
  // Best in a space is a card that fits on another in hand, then one that opens nothing new.
  kind ||= highest(style === GREEDY ? hand : prefer(prefer(hand, below(hand)), above(open) | ACES));
  plays?.push({ kind, to });
  layCard(table, seat, kind, to);
  return true;
}

/** Falls with every card laid. */
const handMark = (table: Table, seat: number): number => table[HELD + seat] + table[PAIRS + seat];

/** Makes the rest of a turn's plays in place, by habit. Returns whether there were any. */
export function playByHabit(
  table: Table,
  seat: number,
  { style, limit, thrifty }: Habit,
  laid: boolean,
  plays?: Play[],
): boolean {
  const before = handMark(table, seat);
  for (let played = false; ; played = true) {
    if (quickPlay(table, seat, style, plays)) continue;
    const sheds =
      (limit !== undefined && countHeld(table, seat) > limit) ||
      (thrifty && !laid && handMark(table, seat) === before);
    if (!sheds || !quickPlay(table, seat, EAGER, plays)) return played;
  }
}

/** Whether some card cannot be built in this turn, and no space can be made for it. */
export function isBlocked(table: Table, seat: number): boolean {
  const hand = table[HELD + seat];
  let open = wanted(table);
  for (let built = hand & open; built; built = below(built) & hand) open |= below(built);
  return (hand & ~open) > 0 && !(open & bottoms(table)) && !firstSpace(table);
}

function goesOutGreedily(table: Table, seat: number): boolean {
  if (isBlocked(table, seat)) return false;
  const trial = table.slice();
  while (quickPlay(trial, seat, GREEDY));
  return !trial[HELD + seat];
}

/** One way that the stock may lie, and the players may play. */
export interface World {
  /** The next card is the first. */
  readonly stock: readonly Kinds[];
  readonly habits: readonly Habit[];
  readonly drawAtEnd: boolean;
  /** With chips: what each seat has paid, which the playout adds to. */
  readonly fees?: number[];
}

/**
 * Plays the hand out in place from the end of a seat's turn, and returns the seat that goes out.
 * `passes` counts the turns in a row without a play, as the rule against stalling does.
 */
export function playOut(table: Table, seat: number, passes: number, world: World): number {
  const { stock, habits, drawAtEnd, fees } = world;
  for (let turn = 0; table[HELD + seat]; turn++) {
    const next = (seat + 1) % habits.length;
    if (turn < stock.length) give(table, drawAtEnd ? seat : next, stock[turn]);
    seat = next;
    const before = handMark(table, seat);
    const { style } = habits[seat];
    const habit = style === GREEDY || goesOutGreedily(table, seat) ? AS_NORMAL : habits[seat];
    const forced = passes >= habits.length && quickPlay(table, seat, GREEDY);
    const played = playByHabit(table, seat, habit, handMark(table, seat) < before) || forced;
    if (fees && handMark(table, seat) === before) fees[seat] += IDLE_FEE;
    passes = played || turn + 1 < stock.length ? 0 : passes + 1;
  }
  return seat;
}
