import * as v from 'valibot';
import { OUTCOMES, outcomeOf } from '../../core/counting.ts';
import { firstDealOf, type SavedGame } from '../../core/record.ts';
import { splitMoves } from '../../core/rules.ts';
import type { GameDefinition, GameHistory } from '../../ui/game-definition.ts';

/** What the statistics and the history need to know of one game. */
export const entrySchema = v.object({
  id: v.string(),
  origin: v.optional(v.string()),
  deal: v.number(),
  /** Its rows in the statistics, with spaces between. */
  group: v.string(),
  outcome: v.picklist(OUTCOMES),
  /** When it ended, or was last played. */
  at: v.number(),
  elapsed: v.number(),
  moves: v.number(),
});
export type Entry = v.InferOutput<typeof entrySchema>;

/** A game's definition, with its history loaded. */
export type CountedGame = GameDefinition & GameHistory;

export async function loadCounted(game: GameDefinition): Promise<CountedGame> {
  const history = await game.loadHistory?.();
  if (!history) throw new TypeError(`The game ${game.name} was given no history`);
  return { ...game, ...history };
}

/** Undefined for a game that was never begun. */
export function entryOf(game: CountedGame, record: SavedGame): Entry | undefined {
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
