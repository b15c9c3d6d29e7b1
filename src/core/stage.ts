// How far a game has come. This is not the same as having a result: a lost game that has been
// rewound keeps its result, and is unfinished all the same.
import type { SavedGame } from './record.ts';

/** Nothing has happened in it, so there is nothing to keep. A seat at a shared table is something. */
export const isUntouched = ({ moves, undone, result, hands, over, phones }: SavedGame): boolean =>
  !over && !phones && !moves && !undone && !result && !hands?.length;

/** There is play left in it, it has not been won, and the player has not removed it from the list. */
export const isUnfinished = (record: SavedGame): boolean =>
  !record.over &&
  !isUntouched(record) &&
  record.result?.status !== 'won' &&
  record.aside !== 'removed';

/** Whether asking for its deal again should bring this game back. */
export const isResumable = (record: SavedGame): boolean =>
  isUnfinished(record) || isUntouched(record);
