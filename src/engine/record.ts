import * as v from 'valibot';
import { isDealNumber } from './shuffle.ts';

/** The version of everything stored or exported. docs/saves.md describes each field. */
export const FORMAT_VERSION = 1;

export const GAMES = ['solitaire', 'family'] as const;
export type GameName = (typeof GAMES)[number];

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 4;
export const HIGHEST_TARGET = 999;
export const LONGEST_NAME = 40;
/** In characters: about a million moves. */
const LONGEST_LOG = 3_000_000;
/** The last instant that a Date can hold. */
const END_OF_TIME = 8.64e15;

const between = (least: number, most: number) =>
  v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
  );
const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const count = between(0, END_OF_TIME);
const deal = v.custom<number>(isDealNumber);
const moves = text(LONGEST_LOG);

/** Who plays the family game, and by which rules. */
export const familyTableSchema = v.object({
  /** In playing order. A seat without `bot` is a person's. */
  seats: v.pipe(
    v.array(v.object({ name: text(LONGEST_NAME), bot: v.optional(v.picklist(BOT_LEVELS)) })),
    v.minLength(FEWEST_SEATS),
    v.maxLength(MOST_SEATS),
  ),
  /** The total that ends the match; 0 for a Quick game. */
  target: between(0, HIGHEST_TARGET),
  kingsFirst: v.boolean(),
  drawAtEnd: v.boolean(),
});
export type FamilyTable = v.InferOutput<typeof familyTableSchema>;

const resultSchema = v.object({
  /** `watched` is a win that the solver played. */
  status: v.picklist(['won', 'lost', 'watched']),
  at: count,
  moveCount: count,
  elapsed: count,
  /** Whether hints or a rewind had been used by then. */
  aided: v.boolean(),
  /** The moves that led to it, kept only once the log has taken another way. */
  line: v.optional(moves),
});
export type Result = v.InferOutput<typeof resultSchema>;

const common = {
  version: v.literal(FORMAT_VERSION),
  /** The first deal's number, a hyphen, and a random part. */
  id: v.pipe(v.string(), v.regex(/^\d{1,6}-\w{1,32}$/)),
  /** Goes up with each stored change of position, so that a stale copy can be told. */
  revision: count,
  started: count,
  updated: count,
  deal,
  moves,
  undone: moves,
  elapsed: count,
  hints: count,
  rewinds: count,
  result: v.optional(resultSchema),
};

const solitaireSchema = v.object({
  ...common,
  game: v.literal('solitaire'),
  grade: v.optional(v.picklist(['easy', 'medium', 'hard'])),
  /** The calendar date whose daily deal this is. */
  daily: v.optional(v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/))),
  /** The solver, not the player, made the last move that was a choice. */
  watched: v.optional(v.boolean()),
});

const familySchema = v.object({
  ...common,
  game: v.literal('family'),
  table: familyTableSchema,
  /** The match's earlier hands. */
  hands: v.array(v.object({ deal, moves })),
});

export type SolitaireRecord = v.InferOutput<typeof solitaireSchema>;
export type FamilyRecord = v.InferOutput<typeof familySchema>;
/** A game as it is saved: its deal, its rules and its moves. */
export type GameRecord = SolitaireRecord | FamilyRecord;

export type RecordFault =
  { readonly fault: 'newer' } | { readonly fault: 'damaged'; readonly field: string };

const field = (value: unknown, name: string): unknown =>
  (value as Record<string, unknown> | null | undefined)?.[name];

/** Whether a later release wrote this value, in which case it must be left as it is. */
export function isFromNewerVersion(value: unknown): boolean {
  const version = field(value, 'version');
  return typeof version === 'number' && version > FORMAT_VERSION;
}

/** Checks a record's shape. Its moves are checked by replaying them, when it is opened. */
export function readRecord(value: unknown): GameRecord | RecordFault {
  if (isFromNewerVersion(value)) return { fault: 'newer' };
  const schema = field(value, 'game') === 'family' ? familySchema : solitaireSchema;
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  return { fault: 'damaged', field: v.getDotPath(parsed.issues[0]) ?? 'record' };
}

/** The fields of a game just dealt. `unique` tells it from other games of the same deal. */
export function blankRecord(
  dealNumber: number,
  now = Date.now(),
  unique = Math.random().toString(36).slice(2, 12),
): Omit<GameRecord, 'game'> {
  return {
    version: FORMAT_VERSION,
    id: `${dealNumber}-${unique}`,
    revision: 0,
    started: now,
    updated: now,
    deal: dealNumber,
    moves: '',
    undone: '',
    elapsed: 0,
    hints: 0,
    rewinds: 0,
  };
}

/** Whether nothing has happened in this game, so that there is nothing to keep. */
export const isUntouched = (record: GameRecord): boolean =>
  !record.moves &&
  !record.undone &&
  !record.result &&
  (record.game === 'solitaire' || record.hands.length === 0);

export const samePosition = (one: GameRecord, other: GameRecord): boolean =>
  one.deal === other.deal && one.moves === other.moves && one.undone === other.undone;
