import type { SeatView } from '../rules/view.ts';
import type { Move } from '../../../core/rules.ts';
import type { Task } from '../../../core/task.ts';
import { forcedMove, movesOf } from './bots.ts';
import { wayOut } from './endings.ts';
import { greedyTurn } from './turn.ts';

/**
 * A sparring partner for the arena, and no part of the app. It plays only what the rules force on
 * it, until it can go out.
 */
export function* hoarderTurn(view: SeatView): Task<Move[]> {
  const forced = forcedMove(view);
  if (forced) return [forced];
  return movesOf(view, (yield* wayOut(view)) ?? greedyTurn(view, () => false));
}
