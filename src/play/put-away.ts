import type { SavedGame } from '../core/record.ts';
import { isUntouched } from '../core/stage.ts';
import type { Saves } from '../storage/saves.ts';

/** Deletes the displaced games of the successor's kind that were never played. Returns the played ones. */
export async function putAway(
  saves: Saves,
  displaced: readonly (SavedGame | undefined)[],
  successor: SavedGame,
): Promise<SavedGame[]> {
  const others = displaced.flatMap((record) =>
    record && record.id !== successor.id ? record : [],
  );
  if (!others.length) return [];
  // They are read again, since another tab may have taken them further, or to their end.
  await saves.store.settled;
  const read = await Promise.all(others.map(({ game, id }) => saves.game(game, id)));
  const stored = read.flatMap((record) => record ?? []);
  for (const record of stored)
    if (record.game === successor.game && isUntouched(record)) saves.discard(record);
  const played = stored.filter((record) => !isUntouched(record));
  const previous = played.find(({ game }) => game === successor.game);
  if (previous) saves.makePrevious(previous);
  return played;
}
