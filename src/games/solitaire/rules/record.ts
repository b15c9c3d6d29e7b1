import * as v from 'valibot';
import {
  commonFields,
  isUntouched,
  type RecordFormat,
  type SavedGame,
} from '../../../core/record.ts';
import type { Move } from '../../../core/rules.ts';
import { GRADES } from './grades.ts';

export const SOLITAIRE = 'solitaire';

const schema = v.object({
  ...commonFields,
  game: v.literal(SOLITAIRE),
  grade: v.optional(v.picklist(GRADES)),
  /** The calendar date whose daily deal this is. */
  daily: v.optional(v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/))),
  /** The solver, not the player, made the last move that was a choice. */
  watched: v.optional(v.boolean()),
});
export type SolitaireRecord = v.InferOutput<typeof schema>;

export const isSolitaire = (record?: SavedGame): record is SolitaireRecord =>
  record?.game === SOLITAIRE;

/**
 * The fields of a position that someone else played. It starts as aided, and as not yet moved in
 * by this player.
 */
export const sharedFields = (moves: readonly Move[]) => ({
  moves: moves.join(' '),
  hints: 1,
  watched: true,
});

export const solitaireFormat: RecordFormat<SolitaireRecord> = {
  name: SOLITAIRE,
  schema,
  isBegun: (record) =>
    !isUntouched(record) && (!record.watched || record.updated !== record.started),
};
