import { helpIn, replacesResult, resultOf, samePosition, wholeLog, withResult } from './record.ts';
import type { SavedGame } from './record.ts';

/** The earlier hands and the current deal's number, as one text that can be compared. */
const handsOf = ({ hands = [], deal }: SavedGame): string =>
  [...hands.map((hand) => `${hand.deal} ${hand.moves}`), deal].join(' ');

const historyOf = (record: SavedGame): string => `${handsOf(record)} ${wholeLog(record)} `.trim();

/**
 * Measures of how far a copy has come, the most important first: its moves include all of the
 * rival's; it has a result in another hand; it has more hands; it has a higher revision.
 */
const progress = (copy: SavedGame, rival: SavedGame): number[] => [
  Number(`${historyOf(copy)} `.startsWith(`${historyOf(rival)} `)),
  // A result belongs to its hand, and would be lost if the copy in another hand were kept.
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
 * Merges two copies of a game, from two tabs or from a backup. The position comes from `kept`,
 * which by default is the copy that has gone further. Time and help are the most of either.
 */
export function mergeCopies(
  stored: SavedGame,
  incoming: SavedGame,
  kept = furtherOf(stored, incoming),
): SavedGame {
  const [earlier, later] = [stored, incoming].map((copy) =>
    handsOf(copy) === handsOf(kept) ? resultOf(copy) : undefined,
  );
  // The stored copy had more help, which may have led to the incoming result.
  if (later && helpIn(stored) > helpIn(incoming)) later.aided = true;

  const most = (name: 'elapsed' | 'hints' | 'rewinds'): number =>
    Math.max(stored[name], incoming[name]);
  const otherHelp = [...new Set([stored, incoming].flatMap((copy) => copy.otherHelp ?? []))];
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
      ...(otherHelp.length > 0 && { otherHelp }),
    },
    later && replacesResult(later.status, earlier) ? later : earlier,
  );
}
