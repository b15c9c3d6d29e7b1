import type { SeatView } from '../../engine/family/view.ts';
import type { Task } from '../task.ts';
import { extend, goesOut, greedyTurn, nextPlays, startTurn, type Turn } from './turn.ts';

const MOST_POSITIONS = 2000;
const POSITIONS_A_PAUSE = 200;

/** Goes out if any order of plays does; otherwise plays as Normal would. */
export function* hardTurn(view: SeatView): Task<Turn> {
  const seen = new Set<string>();
  const open = [startTurn(view)];
  for (let turn; (turn = open.pop()) && seen.size < MOST_POSITIONS;) {
    if (goesOut(view, turn)) return turn;
    const key = turn.table.join();
    if (seen.has(key)) continue;
    if (seen.add(key).size % POSITIONS_A_PAUSE === 0) yield;
    for (const play of nextPlays(view, turn).reverse()) open.push(extend(view, turn, play));
  }
  return greedyTurn(view, () => true);
}
