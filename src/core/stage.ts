// A game's life, defined once. Where its position stands and how it counts are two questions: a
// lost game that has been rewound has a result, and is unfinished all the same.
import type { SavedGame } from './record.ts';

/**
 * - `untouched`: nothing has happened, so there is nothing to keep.
 * - `unfinished`: there is play left in its position. It is kept, listed and offered.
 * - `finished`: its position is an ending. The history leads back to it.
 * - `removed`: unfinished, but the player has taken it off the list.
 */
type Stage = 'untouched' | 'unfinished' | 'finished' | 'removed';

function stageOf({ moves, undone, result, hands, over, aside }: SavedGame): Stage {
  if (over) return 'finished';
  if (!moves && !undone && !result && !hands?.length) return 'untouched';
  return aside === 'removed' ? 'removed' : 'unfinished';
}

export const isUntouched = (record: SavedGame): boolean => stageOf(record) === 'untouched';
export const isUnfinished = (record: SavedGame): boolean => stageOf(record) === 'unfinished';

/** Whether asking for its deal again should bring this game back. */
export const isResumable = (record: SavedGame): boolean =>
  isUnfinished(record) || isUntouched(record);
