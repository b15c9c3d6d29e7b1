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
export type Position = Kinds[];
/** Plus a side's pile number: its bottom card, or nothing if it is empty. */
export const BOTTOM = 4;
/** Plus a seat: the kinds in that hand. */
export const HELD = 12;
/** Plus a seat: the kinds of which that hand has both cards. */
export const PAIRS = HELD + MOST_HANDS;
const POSITION_SIZE = PAIRS + MOST_HANDS;

/** The kinds that some pile takes. */
export const wanted = (position: Position): Kinds =>
  position[0] |
  position[1] |
  position[2] |
  position[3] |
  position[4] |
  position[5] |
  position[6] |
  position[7];

export const bottoms = (position: Position): Kinds =>
  position[BOTTOM + 4] | position[BOTTOM + 5] | position[BOTTOM + 6] | position[BOTTOM + 7];

function count(kinds: Kinds): number {
  let found = 0;
  for (; kinds; kinds &= kinds - 1) found++;
  return found;
}

/** How many cards of these kinds a seat holds. */
export const countHeld = (position: Position, seat: number, kinds = ALL_KINDS): number =>
  count(position[HELD + seat] & kinds) + count(position[PAIRS + seat] & kinds);

export function give(position: Position, seat: number, kind: Kinds): void {
  position[PAIRS + seat] |= position[HELD + seat] & kind;
  position[HELD + seat] |= kind;
}

export function layCard(position: Position, seat: number, kind: Kinds, to: number): void {
  position[(position[PAIRS + seat] & kind ? PAIRS : HELD) + seat] ^= kind;
  position[to] = below(kind);
  if (to >= FIRST_SIDE) position[BOTTOM + to] ||= kind;
}

export function movePile(position: Position, side: number, to: number): void {
  position[to] = position[side];
  position[side] = position[BOTTOM + side] = 0;
}

export function packPosition(piles: Piles, seat: number, hand: Pile): Position {
  const position = Array<Kinds>(POSITION_SIZE).fill(0).fill(KINGS, 0, FIRST_SIDE);
  PILE_NAMES.forEach((name, pile) => {
    for (const card of piles[name]) {
      give(position, seat, kindOf(card));
      layCard(position, seat, kindOf(card), pile);
    }
  });
  for (const card of hand) give(position, seat, kindOf(card));
  return position;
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
export function playsOf(position: Position, seat: number, kingsFirst: boolean): Play[] {
  const plays: Play[] = [];
  const build = (kind: Kinds, side?: number): void => {
    for (let to = 0; to < PILES; to++) {
      if (!(position[to] & kind)) continue;
      plays.push({ kind, side, to });
      if (kind & KINGS) return;
    }
  };
  for (let side = FIRST_SIDE; side < PILES; side++) build(position[BOTTOM + side], side);
  for (let left = position[HELD + seat]; left; left ^= lowest(left)) build(lowest(left));
  const to = firstSpace(position);
  const fillers = to ? position[HELD + seat] & ~(kingsFirst ? KINGS : 0) : 0;
  for (let left = fillers; left; left ^= highest(left)) plays.push({ kind: highest(left), to });
  return plays;
}

/** The first empty side, or 0 if there is none. */
export function firstSpace(position: Position): number {
  for (let side = FIRST_SIDE; side < PILES; side++) if (!position[BOTTOM + side]) return side;
  return 0;
}

/** Whether a card in a seat's hand has a place. A King always has a corner. */
export const holdsPlayable = (position: Position, seat: number): boolean =>
  (position[HELD + seat] & (firstSpace(position) ? ALL_KINDS : wanted(position))) > 0;

/** Whether the next player would find a space, or a pile to move. */
export const leavesGift = (position: Position): boolean =>
  (firstSpace(position) | (wanted(position) & bottoms(position))) > 0;

export function afterPlay(position: Position, seat: number, { kind, side, to }: Play): Position {
  const next = position.slice();
  if (side) movePile(next, side, to);
  else layCard(next, seat, kind, to);
  return next;
}
