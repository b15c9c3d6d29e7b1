import { outcomeOf, type Outcome } from '../../core/counting.ts';
import { firstDealOf, type SavedGame } from '../../core/record.ts';
import { splitMoves } from '../../core/rules.ts';
import { gamesInParts } from '../../storage/in-parts.ts';
import type { Saves } from '../../storage/saves.ts';
import type { CountedGame } from '../../ui/game-definition.ts';

/** What the statistics and the history need to know of one game. */
export interface Entry {
  readonly id: string;
  readonly origin?: string;
  readonly deal: number;
  /** Its rows in the statistics, with spaces between. */
  readonly group: string;
  readonly outcome: Outcome;
  /** When it ended, or was last played. */
  readonly at: number;
  readonly elapsed: number;
  readonly moves: number;
}

/** Undefined for a game that was never begun. */
function entryOf(game: CountedGame, record: SavedGame): Entry | undefined {
  if (!game.isBegun(record)) return undefined;
  const { id, origin, result, hands = [] } = record;
  const earlierMoves = hands.reduce((sum, { moves }) => sum + splitMoves(moves).length, 0);
  return {
    id,
    ...(origin && { origin }),
    deal: firstDealOf(record),
    group: game.groupOf(record),
    outcome: outcomeOf(record),
    at: result?.at ?? record.updated,
    elapsed: (result ?? record).elapsed,
    moves: earlierMoves + (result?.moveCount ?? splitMoves(record.moves).length),
  };
}

/** An entry for each game of one kind, oldest first. */
export async function readEntries(saves: Saves, game: CountedGame): Promise<Entry[]> {
  const parts: Entry[][] = [];
  for await (const records of gamesInParts(saves, game.name))
    parts.push(records.flatMap((record) => entryOf(game, record) ?? []));
  return parts.flat().sort((one, other) => one.at - other.at);
}
