import { DECK_SIZE, KING, isRed, rankOf, type Card } from '../../../core/cards.ts';
import { HAND_SIZE, type Piles } from '../rules/rules.ts';
import { CORNERS, type Pile } from '../../../core/rules.ts';

/**
 * A set of kinds of card, one bit each. Only rank and colour matter in this game, so there are 26
 * kinds of two cards each. They are ordered by rank, such that a kind fits on the one two bits up.
 */
export type Kinds = number;

const BITS_A_RANK = 2;
export const ACES: Kinds = 0b11;
export const KINGS: Kinds = ACES << (KING * BITS_A_RANK);
export const ALL_KINDS: Kinds = KINGS | (KINGS - 1);

export const ofRank = (rank: number): Kinds => ACES << (rank * BITS_A_RANK);

export const kindOf = (card: Card): Kinds =>
  1 << (rankOf(card) * BITS_A_RANK + ((rankOf(card) + Number(isRed(card))) & 1));

/** The kinds that fit on these; none for an Ace. */
export const below = (kinds: Kinds): Kinds => kinds >> BITS_A_RANK;
/** The kinds that these fit on. */
export const above = (kinds: Kinds): Kinds => kinds << BITS_A_RANK;
export const lowest = (kinds: Kinds): Kinds => kinds & -kinds;
export const highest = (kinds: Kinds): Kinds => 1 << (31 - Math.clz32(kinds));

export const PILE_NAMES = [...CORNERS, 'n', 'w', 'e', 's'] as const;
export const PILES = 8;
export const FIRST_SIDE = 4;
/** No deal can have more hands than these. */
const MOST_HANDS = Math.floor(DECK_SIZE / HAND_SIZE);

/**
 * A position as sets of kinds. Its first eight entries are what each pile takes next; the others
 * lie at the offsets below. A plain array, since a typed one this small is far slower to copy.
 */
export type Table = Kinds[];
/** Plus a side's pile number: its bottom card, or nothing if it is empty. */
export const BOTTOM = 4;
/** Plus a seat: the kinds in that hand. */
export const HELD = 12;
/** Plus a seat: the kinds of which that hand has both cards. */
export const PAIRS = HELD + MOST_HANDS;
const TABLE_SIZE = PAIRS + MOST_HANDS;

/** The kinds that some pile takes. */
export const wanted = (table: Table): Kinds =>
  table[0] | table[1] | table[2] | table[3] | table[4] | table[5] | table[6] | table[7];

export const bottoms = (table: Table): Kinds =>
  table[BOTTOM + 4] | table[BOTTOM + 5] | table[BOTTOM + 6] | table[BOTTOM + 7];

function count(kinds: Kinds): number {
  let found = 0;
  for (; kinds; kinds &= kinds - 1) found++;
  return found;
}

/** How many cards of these kinds a seat holds. */
export const countHeld = (table: Table, seat: number, kinds = ALL_KINDS): number =>
  count(table[HELD + seat] & kinds) + count(table[PAIRS + seat] & kinds);

export function give(table: Table, seat: number, kind: Kinds): void {
  table[PAIRS + seat] |= table[HELD + seat] & kind;
  table[HELD + seat] |= kind;
}

export function layCard(table: Table, seat: number, kind: Kinds, to: number): void {
  table[(table[PAIRS + seat] & kind ? PAIRS : HELD) + seat] ^= kind;
  table[to] = below(kind);
  if (to >= FIRST_SIDE) table[BOTTOM + to] ||= kind;
}

export function movePile(table: Table, side: number, to: number): void {
  table[to] = table[side];
  table[side] = table[BOTTOM + side] = 0;
}

export function packTable(piles: Piles, seat: number, hand: Pile): Table {
  const table = Array<Kinds>(TABLE_SIZE).fill(0).fill(KINGS, 0, FIRST_SIDE);
  PILE_NAMES.forEach((name, pile) => {
    for (const card of piles[name]) {
      give(table, seat, kindOf(card));
      layCard(table, seat, kindOf(card), pile);
    }
  });
  for (const card of hand) give(table, seat, kindOf(card));
  return table;
}

/** A card of a kind from the hand, or else a whole side pile, to a pile. */
export interface Play {
  readonly kind: Kinds;
  readonly side?: number;
  readonly to: number;
}

/**
 * A seat's plays, in the order in which Normal prefers them: whole piles, then cards that build
 * from the lowest up, then cards into a space from the highest down. Empty corners are all alike,
 * as are spaces, so only the first of each is offered.
 */
export function playsOf(table: Table, seat: number, kingsFirst: boolean): Play[] {
  const plays: Play[] = [];
  const build = (kind: Kinds, side?: number): void => {
    for (let to = 0; to < PILES; to++) {
      if (!(table[to] & kind)) continue;
      plays.push({ kind, side, to });
      if (kind & KINGS) return;
    }
  };
  for (let side = FIRST_SIDE; side < PILES; side++) build(table[BOTTOM + side], side);
  for (let left = table[HELD + seat]; left; left ^= lowest(left)) build(lowest(left));
  const to = firstSpace(table);
  const fillers = to ? table[HELD + seat] & ~(kingsFirst ? KINGS : 0) : 0;
  for (let left = fillers; left; left ^= highest(left)) plays.push({ kind: highest(left), to });
  return plays;
}

/** The first empty side, or 0 if there is none. */
export function firstSpace(table: Table): number {
  for (let side = FIRST_SIDE; side < PILES; side++) if (!table[BOTTOM + side]) return side;
  return 0;
}

/** Whether a card in a seat's hand has a place. A King always has a corner. */
export const holdsPlayable = (table: Table, seat: number): boolean =>
  (table[HELD + seat] & (firstSpace(table) ? ALL_KINDS : wanted(table))) > 0;

/** Whether the next player would find a space, or a pile to move. */
export const leavesGift = (table: Table): boolean =>
  (firstSpace(table) | (wanted(table) & bottoms(table))) > 0;

export function afterPlay(table: Table, seat: number, { kind, side, to }: Play): Table {
  const next = table.slice();
  if (side) movePile(next, side, to);
  else layCard(next, seat, kind, to);
  return next;
}
