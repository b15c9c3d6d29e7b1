import { ACES, BOTTOM, FIRST_SIDE, HELD, PAIRS, TABLE_SIZE } from './table.ts';
import { above, below, bottoms, firstSpace, give, highest, layCard } from './table.ts';
import { lowest, movePile, wanted, type Kinds, type Play, type Table } from './table.ts';

/** As the kinds to play freely, this makes a turn Normal's. */
export const ANY: Kinds = -1;

/** The kinds in a hand that can be built now, each on a pile or on another of them. */
function buildable(hand: Kinds, open: Kinds): Kinds {
  let found = 0;
  for (let next = hand & open; next; next = below(next) & hand) found |= next;
  return found;
}

function pileTaking(table: Table, kind: Kinds): number {
  let pile = 0;
  while (!(table[pile] & kind)) pile++;
  return pile;
}

const prefer = (kinds: Kinds, better: Kinds): Kinds => kinds & better || kinds;

/**
 * Plays a turn in place. It builds the `free` kinds whenever they fit, and holds back the others
 * unless playing one costs nothing or helps its own hand.
 */
export function quickTurn(table: Table, seat: number, free: Kinds, plays?: Play[]): void {
  for (let hand; (hand = table[HELD + seat]);) {
    const open = wanted(table);
    if (open & bottoms(table)) {
      let side = FIRST_SIDE;
      while (!(table[BOTTOM + side] & open)) side++;
      const kind = table[BOTTOM + side];
      const to = pileTaking(table, kind);
      plays?.push({ kind, side, to });
      movePile(table, side, to);
      continue;
    }
    let builds = hand & open;
    let fillers = hand;
    if (free !== ANY) {
      const stuck = hand & ~buildable(hand, open);
      // Worth playing: an Ace, which opens nothing; one of a pair; and a card after which anyone's
      // next play on that pile makes room for a stuck card.
      builds &= free | ACES | table[PAIRS + seat] | above(above(stuck));
      // Best in a space: a card that fits on another in hand, then one that opens nothing new.
      fillers = prefer(prefer(hand, below(hand)), above(open) | ACES);
    }
    const kind = builds ? lowest(builds) : highest(fillers);
    const to = builds ? pileTaking(table, kind) : firstSpace(table);
    if (!builds && !to) return;
    plays?.push({ kind, to });
    layCard(table, seat, kind, to);
  }
}

/** Never held across a pause, so tasks can share it. */
const trial: Table = new Int32Array(TABLE_SIZE);

/** Whether playing everything, as Normal does, would empty a hand. */
function canGoOut(table: Table, seat: number): boolean {
  const hand = table[HELD + seat];
  const open = wanted(table);
  const ready = buildable(hand, open);
  // A stuck card needs a space, and most turns have none in reach.
  if (ready !== hand && !((open | below(ready)) & bottoms(table))) return false;
  trial.set(table);
  quickTurn(trial, seat, ANY);
  return !trial[HELD + seat];
}

/** One way that the unseen cards may lie, and the others may play. */
export interface World {
  /** The next card is the first. */
  readonly stock: readonly Kinds[];
  /** By seat, the kinds that it builds whenever they fit. */
  readonly free: readonly Kinds[];
}

/** Plays the hand out in place from the end of a seat's turn, until someone goes out. */
export function playOut(table: Table, seat: number, drawAtEnd: boolean, world: World): void {
  const { stock, free } = world;
  const players = free.length;
  for (let turn = 0; ; turn++) {
    const next = seat + 1 < players ? seat + 1 : 0;
    if (turn < stock.length) give(table, drawAtEnd ? seat : next, stock[turn]);
    seat = next;
    // Holding back ends a round after the stock does, much as the rule against stalling has it.
    const holds = free[seat] !== ANY && turn < stock.length + players && !canGoOut(table, seat);
    quickTurn(table, seat, holds ? free[seat] : ANY);
    if (!table[HELD + seat]) return;
  }
}
