import { earlierHands, replacesResult, resultOf, samePosition } from './record.ts';
import { withResult, type GameRecord } from './record.ts';

/** Every deal and move that led to the position, as one text. */
const historyOf = (record: GameRecord): string =>
  [...earlierHands(record), record].map(({ deal, moves }) => `${deal} ${moves}`).join(' ');

/**
 * What to store when a tab saves a game that is already stored. `ours.revision` is the revision
 * that the tab last saw, and `delayed` says that it has been unable to save for a while.
 */
export function mergeGames(stored: GameRecord, ours: GameRecord, delayed: boolean): GameRecord {
  const [theirHistory, ourHistory] = [stored, ours].map(historyOf);
  const goesFurther =
    ourHistory.length > theirHistory.length &&
    (delayed || (!stored.undone && ourHistory.startsWith(theirHistory)));
  const stale = stored.revision > ours.revision && !goesFurther;
  // An idle tab saves its clock too, which must not make the busy one look stale.
  const moved = !stale && !samePosition(stored, ours);
  const kept = stale ? stored : ours;

  // A result outlives the position that it came from, but not a match's going on to another hand.
  const [earlier, later] = [stored, ours].map((copy) =>
    copy.deal === kept.deal ? resultOf(copy) : undefined,
  );
  // The other tab may have had the hints.
  if (later && stored.hints + stored.rewinds > ours.hints + ours.rewinds) later.aided = true;

  const most = (name: 'revision' | 'elapsed' | 'hints' | 'rewinds'): number =>
    Math.max(stored[name], ours[name]);
  return withResult(
    {
      ...kept,
      revision: most('revision') + Number(moved),
      elapsed: most('elapsed'),
      hints: most('hints'),
      rewinds: most('rewinds'),
    },
    later && replacesResult(later.status, earlier) ? later : earlier,
  );
}
