// What the others have done since a player's last turn.
import { itemAt } from '../../../core/arrays.ts';
import type { MatchView } from './match-view.ts';
import type { Turn } from './turns.ts';

/** The turns since the viewer's last. An onlooker is told what the player on turn would be. */
export function sinceLastTurn({
  turns,
  turn,
  table,
  onTurn,
  viewer = onTurn,
}: MatchView): readonly Turn[] {
  const players = table.seats.length;
  const ago = (onTurn - viewer + players) % players;
  return turns.slice(Math.max(0, turn - (ago || players) + 1), ago ? turn + 1 : turn);
}

/** What has happened to one pile. */
export interface PileChange {
  /** Who has laid cards on it, in order; or, if it is now empty, who moved it away. */
  readonly seats: readonly number[];
  /** How many of its cards are new there. */
  readonly added: number;
}

/** By pile, what the others have changed, until the player has a play of their own. */
export function pileChanges(view: MatchView): Map<string, PileChange> {
  const { turns, turn, onTurn, viewer = onTurn, leftOver } = view;
  const changes = new Map<string, PileChange>();
  if (leftOver || (viewer === onTurn && itemAt(turns, turn)?.plays.length)) return changes;
  for (const { seat, plays } of sinceLastTurn(view)) {
    for (const { from, to, size, wholePile } of plays) {
      const { seats = [], added = 0 } = changes.get(to) ?? {};
      changes.set(to, {
        seats: [...new Set([...(added ? seats : []), seat])],
        added: added + size,
      });
      if (wholePile) changes.set(from, { seats: [seat], added: 0 });
    }
  }
  return changes;
}
