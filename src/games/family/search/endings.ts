import type { SeatView } from '../rules/view.ts';
import type { Task } from '../../../core/task.ts';
import { isBlocked, playByHabit, type Habit } from './playout.ts';
import { BOTTOM, FIRST_SIDE, HELD, KINGS, PAIRS, PILES } from './position.ts';
import { above, countHeld, type Kinds } from './position.ts';
import { extend, goesOut, greedyTurn, hasLaid, mayStop, nextPlays, startTurn } from './turn.ts';
import type { Turn } from './turn.ts';

const MOST_POSITIONS = 600;
const POSITIONS_A_PAUSE = 300;
const MOST_OPENINGS = 40;
const GOLDEN_RATIO = 0x9e3779b1;

/** Spreads a sparse set of kinds over 32 bits. */
function mix(value: number): number {
  const product = Math.imul(value ^ (value >>> 13), GOLDEN_RATIO);
  return product ^ (product >>> 15);
}

/**
 * A hash that ignores which corner or side a pile lies on. A collision only hides a position, and
 * never makes a play illegal.
 */
function keyOf({ seat }: SeatView, { position }: Turn): number {
  let key = mix(mix(mix(position[HELD + seat])) + position[PAIRS + seat]);
  for (let pile = 0; pile < PILES; pile++) {
    key += mix(mix(position[pile]) + (pile < FIRST_SIDE ? 0 : position[BOTTOM + pile]));
  }
  return key | 0;
}

/**
 * In the end each card in the hand, and each side pile, lies on a card of its own or starts one of
 * the four sides; only Kings have the corners. No play changes how many lack such a card, so this
 * one count spares a large hand the search of every order.
 */
function lacksPlaces({ seat }: SeatView, { position }: Turn): boolean {
  const among = (entries: Kinds[], kind: Kinds): number =>
    entries.filter((one) => one === kind).length;
  const [wants, sideBottoms] = [
    position.slice(0, PILES),
    position.slice(BOTTOM + FIRST_SIDE, BOTTOM + PILES),
  ];
  let lacking = 0;
  for (let kind = 1; !(kind & KINGS); kind *= 2) {
    const needed = countHeld(position, seat, kind) + among(sideBottoms, kind);
    lacking += Math.max(0, needed - countHeld(position, seat, above(kind)) - among(wants, kind));
  }
  return lacking > PILES - FIRST_SIDE;
}

/** Looks depth first for an order of plays that empties the hand. Normal's is the first tried. */
export function* wayOut(view: SeatView, most = MOST_POSITIONS): Task<Turn | undefined> {
  const seen = new Set<number>();
  const open = [startTurn(view)].filter((start) => !lacksPlaces(view, start));
  for (let turn; (turn = open.pop()) && seen.size < most;) {
    if (goesOut(view, turn)) return turn;
    if (isBlocked(turn.position, view.seat)) continue;
    const key = keyOf(view, turn);
    if (seen.has(key)) continue;
    if (seen.add(key).size % POSITIONS_A_PAUSE === 0) yield;
    for (const play of nextPlays(view, turn).reverse()) open.push(extend(view, turn, play));
  }
}

/** Looks breadth first, so that the way found has the fewest plays. It gives up after `most` positions. */
export function* shortestWayOut(view: SeatView, most: number): Task<Turn | undefined> {
  const seen = new Set<number>();
  const open = [startTurn(view)];
  for (const turn of open) {
    if (goesOut(view, turn)) return turn;
    const key = keyOf(view, turn);
    if (seen.has(key) || isBlocked(turn.position, view.seat)) continue;
    if (seen.add(key).size > most) return undefined;
    if (seen.size % POSITIONS_A_PAUSE === 0) yield;
    for (const play of nextPlays(view, turn)) open.push(extend(view, turn, play));
  }
  return undefined;
}

/**
 * Different ways to end the turn that the rules and the player's own `accepts` allow: its habit's,
 * which comes first; Normal's; doing nothing; and then each opening, shortest first, finished by
 * habit or left as it is.
 */
export function waysToEnd(view: SeatView, habit: Habit, accepts?: (turn: Turn) => boolean): Turn[] {
  const isNew = (seen: Set<number>, turn: Turn): boolean =>
    seen.size < seen.add(keyOf(view, turn)).size;
  const openings = [startTurn(view)];
  const opened = new Set<number>();
  for (const turn of openings) {
    if (openings.length >= MOST_OPENINGS) break;
    const longer = nextPlays(view, turn).map((play) => extend(view, turn, play));
    openings.push(...longer.filter((next) => isNew(opened, next)));
  }
  const finished = openings.map((opening) => {
    const turn = { position: opening.position.slice(), plays: [...opening.plays] };
    playByHabit(turn.position, view.seat, habit, hasLaid(view, opening), turn.plays);
    return turn;
  });
  const allowed = (turn: Turn): boolean =>
    (mayStop(view, turn) && (accepts?.(turn) ?? true)) || !nextPlays(view, turn).length;
  const [own = greedyTurn(view), ...others] = finished.filter(allowed);
  const [idle, ...unfinished] = openings;
  const ways = [own, greedyTurn(view), idle, ...others, ...unfinished];
  const seen = new Set<number>();
  return ways.filter((turn) => allowed(turn) && isNew(seen, turn));
}
