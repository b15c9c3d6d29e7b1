import { IDLE_FEE } from '../rules/rules.ts';
import { ACES, ALL_KINDS, BOTTOM, FIRST_SIDE, HELD, PAIRS, countHeld } from './position.ts';
import { above, below, bottoms, firstSpace, give, highest, layCard } from './position.ts';
import { lowest, movePile, wanted, type Kinds, type Play, type Position } from './position.ts';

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

function pileTaking(position: Position, kind: Kinds): number {
  let pile = 0;
  while (!(position[pile] & kind)) pile++;
  return pile;
}

const prefer = (kinds: Kinds, better: Kinds): Kinds => kinds & better || kinds;

/** Makes a style's next play in place, if it has one, and adds it to `plays`. */
function quickPlay(position: Position, seat: number, style: Style, plays?: Play[]): boolean {
  const hand = position[HELD + seat];
  if (!hand || style === IDLE) return false;
  const open = wanted(position);
  if (open & bottoms(position)) {
    let side = FIRST_SIDE;
    while (!(position[BOTTOM + side] & open)) side++;
    const kind = position[BOTTOM + side];
    const to = pileTaking(position, kind);
    plays?.push({ kind, side, to });
    movePile(position, side, to);
    return true;
  }
  let kind = lowest(hand & open & style);
  const to = kind ? pileTaking(position, kind) : firstSpace(position);
  if (!kind && !to) return false;
  // Best in a space is a card that fits on another in hand, then one that opens nothing new.
  kind ||= highest(style === GREEDY ? hand : prefer(prefer(hand, below(hand)), above(open) | ACES));
  plays?.push({ kind, to });
  layCard(position, seat, kind, to);
  return true;
}

/** A number that gets smaller whenever the seat lays a card. */
const handMark = (position: Position, seat: number): number =>
  position[HELD + seat] + position[PAIRS + seat];

/** Makes the rest of a turn's plays in place, by habit. Returns whether there were any. */
export function playByHabit(
  position: Position,
  seat: number,
  { style, limit, thrifty }: Habit,
  laid: boolean,
  plays?: Play[],
): boolean {
  const before = handMark(position, seat);
  for (let played = false; ; played = true) {
    if (quickPlay(position, seat, style, plays)) continue;
    const sheds =
      (limit !== undefined && countHeld(position, seat) > limit) ||
      (thrifty && !laid && handMark(position, seat) === before);
    if (!sheds || !quickPlay(position, seat, EAGER, plays)) return played;
  }
}

/** Whether some card cannot be built in this turn, and no space can be made for it. */
export function isBlocked(position: Position, seat: number): boolean {
  const hand = position[HELD + seat];
  let open = wanted(position);
  for (let built = hand & open; built; built = below(built) & hand) open |= below(built);
  return (hand & ~open) > 0 && !(open & bottoms(position)) && !firstSpace(position);
}

function goesOutGreedily(position: Position, seat: number): boolean {
  if (isBlocked(position, seat)) return false;
  const trial = position.slice();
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
export function playOut(position: Position, seat: number, passes: number, world: World): number {
  const { stock, habits, drawAtEnd, fees } = world;
  for (let turn = 0; position[HELD + seat]; turn++) {
    const next = (seat + 1) % habits.length;
    if (turn < stock.length) give(position, drawAtEnd ? seat : next, stock[turn]);
    seat = next;
    const before = handMark(position, seat);
    const { style } = habits[seat];
    const habit = style === GREEDY || goesOutGreedily(position, seat) ? AS_NORMAL : habits[seat];
    const forced = passes >= habits.length && quickPlay(position, seat, GREEDY);
    const played = playByHabit(position, seat, habit, handMark(position, seat) < before) || forced;
    if (fees && handMark(position, seat) === before) fees[seat] += IDLE_FEE;
    passes = played || turn + 1 < stock.length ? 0 : passes + 1;
  }
  return seat;
}
