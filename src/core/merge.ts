import { replacesResult, resultOf, samePosition, wholeLog, withResult } from './record.ts';
import type { SavedGame } from './record.ts';

/** Every deal and move up to the hand being played. */
const handsOf = ({ hands = [], deal }: SavedGame): string =>
  [...hands.map((hand) => `${hand.deal} ${hand.moves}`), deal].join(' ');

const historyOf = (record: SavedGame): string => `${handsOf(record)} ${wholeLog(record)} `.trim();

/** How far a copy has come beside its rival. The first measure on which they differ decides. */
const progress = (copy: SavedGame, rival: SavedGame): number[] => [
  Number(`${historyOf(copy)} `.startsWith(`${historyOf(rival)} `)),
  // A result cannot be carried over to another hand, so the copy that has it must stand.
  Number(
    handsOf(copy) !== handsOf(rival) &&
      copy.result !== undefined &&
      replacesResult(copy.result.status, rival.result),
  ),
  copy.hands?.length ?? 0,
  copy.revision,
];

function furtherOf(stored: SavedGame, incoming: SavedGame): SavedGame {
  const ours = progress(stored, incoming);
  const leads = progress(incoming, stored).map((measure, place) => measure - ours[place]);
  return (leads.find(Boolean) ?? 0) > 0 ? incoming : stored;
}

/**
 * One game from two copies of it, whether the other came from a tab or from a file. `kept` is the
 * copy whose position stands, for a caller who knows that one was made from the other.
 */
export function mergeCopies(
  stored: SavedGame,
  incoming: SavedGame,
  kept = furtherOf(stored, incoming),
): SavedGame {
  const [earlier, later] = [stored, incoming].map((copy) =>
    handsOf(copy) === handsOf(kept) ? resultOf(copy) : undefined,
  );
  // The hints that the other copy had may have led to this result.
  if (later && stored.hints + stored.rewinds > incoming.hints + incoming.rewinds)
    later.aided = true;

  const most = (name: 'elapsed' | 'hints' | 'rewinds'): number =>
    Math.max(stored[name], incoming[name]);
  // A higher revision tells any tab that has the stored copy open that it has been overtaken.
  const revision = samePosition(stored, kept)
    ? stored.revision
    : Math.max(kept.revision, stored.revision + 1);
  return withResult(
    {
      ...kept,
      revision,
      elapsed: most('elapsed'),
      hints: most('hints'),
      rewinds: most('rewinds'),
    },
    later && replacesResult(later.status, earlier) ? later : earlier,
  );
}
