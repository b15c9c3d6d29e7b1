import type { SeatView } from '../../engine/family/view.ts';
import type { Task } from '../task.ts';
import { BOTTOM, FIRST_SIDE, HELD, KINDS, PAIRS, PILE_NAMES, leavesGift } from './table.ts';
import { extend, goesOut, greedyTurn, mayStop, nextPlays, startTurn, type Turn } from './turn.ts';

const MOST_POSITIONS = 600;
const POSITIONS_A_PAUSE = 200;

/** Equal for tables that differ only in which corner or side a pile lies on. */
function keyOf({ seat }: SeatView, { table }: Turn): string {
  const piles = PILE_NAMES.map(
    (_, pile) => table[pile] + (pile < FIRST_SIDE ? 0 : table[BOTTOM + pile] * 2 ** KINDS),
  );
  return [table[HELD + seat], table[PAIRS + seat], ...Float64Array.from(piles).sort()].join();
}

/**
 * A turn that goes out, if it finds one. Otherwise the different legal ways to end the turn that
 * leave the next player neither a space nor a pile to move. Normal's turn and the `promising` ones
 * are tried first, so that the limit on positions never hides them.
 */
export function* waysToEnd(view: SeatView, ...promising: Turn[]): Task<Turn[]> {
  const ways: Turn[] = [];
  const seen = new Set<string>();
  const open = [startTurn(view), ...promising, greedyTurn(view)];
  for (let turn; (turn = open.pop()) && seen.size < MOST_POSITIONS;) {
    if (goesOut(view, turn)) return [turn];
    const key = keyOf(view, turn);
    if (seen.has(key)) continue;
    if (seen.add(key).size % POSITIONS_A_PAUSE === 0) yield;
    const plays = nextPlays(view, turn);
    if (!plays.length || (mayStop(view, turn) && !leavesGift(turn.table))) ways.push(turn);
    for (const play of plays.reverse()) open.push(extend(view, turn, play));
  }
  return ways;
}
