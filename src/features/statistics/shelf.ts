import { GAMES, readRecord, type GameName, type GameRecord } from '../../core/record.ts';
import { gameKey, type Saves } from '../../storage/saves.ts';

const FIRST_DIGITS = [...'123456789'];

/** The stored games whose ids start so, each as it was found. */
async function valuesAt(saves: Saves, game: GameName, start: string): Promise<[string, unknown][]> {
  const prefix = gameKey(game, '');
  const entries = await saves.store.entries(prefix + start);
  return entries.map(([key, value]) => [key.slice(prefix.length), value]);
}

/** The sound games whose ids start so. A game's id starts with its deal's number. */
export async function gamesAt(saves: Saves, game: GameName, start: string): Promise<GameRecord[]> {
  const games: GameRecord[] = [];
  for (const [id, value] of await valuesAt(saves, game, start)) {
    const record = readRecord(value);
    // Asked for by name, a bad record is set aside and the player is told.
    if ('fault' in record || record.id !== id || record.game !== game) await saves.game(game, id);
    else games.push(record);
  }
  return games;
}

/** Every game of one kind, a part at a time, so that thousands never hold up the page for long. */
export async function* allGames(saves: Saves, game: GameName): AsyncGenerator<GameRecord[]> {
  for (const digit of FIRST_DIGITS) yield gamesAt(saves, game, digit);
}

/** Every stored game, unchecked: those of a newer version are the player's too. */
export async function* allValues(saves: Saves): AsyncGenerator<unknown[]> {
  for (const game of GAMES) {
    for (const digit of FIRST_DIGITS) {
      yield (await valuesAt(saves, game, digit)).map(([, value]) => value);
    }
  }
}
