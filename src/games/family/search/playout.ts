import { ACES, BOTTOM, FIRST_SIDE, HELD } from './table.ts';
import { above, below, bottoms, firstSpace, give, highest, layCard } from './table.ts';
import { lowest, movePile, wanted, type Kinds, type Play, type Table } from './table.ts';

/**
 * How a player is taken to play: the kinds that it builds whenever they fit. It holds back the
 * others until it can go out. Unless it is idle, it also moves every pile and fills every space.
 */
export type Style = Kinds;
/** Exactly Normal's. */
export const GREEDY: Style = -1;
/** An Ace opens nothing for the others. */
export const CAREFUL: Style = ACES;
export const IDLE: Style = 0;

function pileTaking(table: Table, kind: Kinds): number {
  let pile = 0;
  while (!(table[pile] & kind)) pile++;
  return pile;
}

const prefer = (kinds: Kinds, better: Kinds): Kinds => kinds & better || kinds;

/** Makes a style's next play in place, if it has one, and adds it to `plays`. */
export function quickPlay(table: Table, seat: number, style: Style, plays?: Play[]): boolean {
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
  readonly styles: readonly Style[];
  readonly drawAtEnd: boolean;
}

/**
 * Plays the hand out in place from the end of a seat's turn, until someone goes out. `passes` counts
 * the turns in a row without a play, as the rule against stalling does.
 */
export function playOut(table: Table, seat: number, passes: number, world: World): void {
  const { stock, styles, drawAtEnd } = world;
  for (let turn = 0; table[HELD + seat]; turn++) {
    const next = (seat + 1) % styles.length;
    if (turn < stock.length) give(table, drawAtEnd ? seat : next, stock[turn]);
    seat = next;
    const style = styles[seat] === GREEDY || goesOutGreedily(table, seat) ? GREEDY : styles[seat];
    let played = passes >= styles.length && quickPlay(table, seat, GREEDY);
    while (quickPlay(table, seat, style)) played = true;
    passes = played || turn + 1 < stock.length ? 0 : passes + 1;
  }
}
