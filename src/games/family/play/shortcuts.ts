import { firstOf } from '../../../core/arrays.ts';
import { DRAW, type Move } from '../../../core/rules.ts';
import { family, isPlay, type FamilyState } from '../rules/rules.ts';

/** Which of a person's moves are made for them. */
export interface Shortcuts {
  readonly autoDraw: boolean;
  readonly autoEnd: boolean;
}

/** The move that a person need not make: only ever one that leaves them no choice. */
export function shortcutAt(state: FamilyState, { autoDraw, autoEnd }: Shortcuts): Move | undefined {
  if (!autoDraw && !autoEnd) return undefined;
  const move = firstOf(family.legalMoves(state));
  // Plays come first in that list.
  if (!move || isPlay(move)) return undefined;
  const opensTurn = move === DRAW && !state.rules.drawAtEnd;
  return (opensTurn ? autoDraw : autoEnd) ? move : undefined;
}
