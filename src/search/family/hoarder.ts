import type { SeatView } from '../../engine/family/view.ts';
import type { Move } from '../../engine/rules.ts';
import type { Task } from '../task.ts';
import { forcedMove, movesOf } from './bots.ts';
import { waysToEnd } from './endings.ts';
import { goesOut, greedyTurn } from './turn.ts';

/**
 * A sparring partner for the arena, and no part of the app. It plays only what the rules force on
 * it, until it can go out.
 */
export function* hoarderTurn(view: SeatView): Task<Move[]> {
  const forced = forcedMove(view);
  if (forced) return [forced];
  const [first] = yield* waysToEnd(view);
  return movesOf(view, goesOut(view, first) ? first : greedyTurn(view, () => false));
}
