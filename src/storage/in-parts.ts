// Reads every game a part at a time, so that thousands never hold up the page for long.
import type { SavedGame } from '../core/record.ts';
import { gameKey, type Saves } from './saves.ts';

/** An id starts with a deal's number, so these split a game's records into parts. */
const FIRST_DIGITS = [...'123456789'];

export async function* gamesInParts(saves: Saves, game: string): AsyncGenerator<SavedGame[]> {
  for (const digit of FIRST_DIGITS) yield saves.games(game, digit);
}

/** Every stored game, unchecked, so that a backup also has those that a newer version wrote. */
export async function* valuesInParts({ formats, store }: Saves): AsyncGenerator<unknown[]> {
  for (const { name } of formats) {
    for (const digit of FIRST_DIGITS)
      yield (await store.entries(gameKey(name, digit))).map(([, value]) => value);
  }
}
