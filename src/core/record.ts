import { Misfit, between, fields, flag, isObject, listOf } from './shape.ts';
import { oneOf, optional, text, when } from './shape.ts';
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
const ID = /^\d{1,6}-\w{1,32}$/;

const count = between(0, END_OF_TIME);
const deal = when<number>(isDealNumber);
const moves = text(LONGEST_LOG);

/** Who plays the family game, and by which rules. */
export const familyTableShape = fields({
  /** In playing order. A seat without `bot` is a person's. */
  seats: listOf(
    fields({ name: text(LONGEST_NAME), bot: optional(oneOf(BOT_LEVELS)) }),
    FEWEST_SEATS,
    MOST_SEATS,
  ),
  /** The total that ends the match; 0 for a Quick game. */
  target: between(0, HIGHEST_TARGET),
  kingsFirst: flag,
  drawAtEnd: flag,
});
export type FamilyTable = ReturnType<typeof familyTableShape>;

const resultShape = fields({
  /** `watched` is a win that the solver played. */
  status: oneOf(['won', 'lost', 'watched']),
  at: count,
  moveCount: count,
  elapsed: count,
  /** Whether hints or a rewind had been used by then. */
  aided: flag,
  /** The moves that led to it, kept only once the log has taken another way. */
  line: optional(moves),
});
export type Result = ReturnType<typeof resultShape>;

const common = {
  version: oneOf([FORMAT_VERSION]),
  /** The first deal's number, a hyphen, and a random part. */
  id: text(Infinity, ID),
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
  result: optional(resultShape),
};

const solitaireShape = fields({
  ...common,
  game: oneOf(['solitaire']),
  grade: optional(oneOf(['easy', 'medium', 'hard'])),
  /** The calendar date whose daily deal this is. */
  daily: optional(text(Infinity, /^\d{4}-\d\d-\d\d$/)),
  /** The solver, not the player, made the last move that was a choice. */
  watched: optional(flag),
});

const familyShape = fields({
  ...common,
  game: oneOf(['family']),
  table: familyTableShape,
  /** The match's earlier hands. Each costs someone a point, which bounds their number. */
  hands: listOf(fields({ deal, moves }), 0, MOST_SEATS * HIGHEST_TARGET),
});

export type SolitaireRecord = ReturnType<typeof solitaireShape>;
export type FamilyRecord = ReturnType<typeof familyShape>;
/** A game as it is saved: its deal, its rules and its moves. */
export type GameRecord = SolitaireRecord | FamilyRecord;

export type RecordFault =
  { readonly fault: 'newer' } | { readonly fault: 'damaged'; readonly field: string };

export const isGameId = (id: unknown): id is string => typeof id === 'string' && ID.test(id);

/** Whether a later release wrote this value, in which case it must be left as it is. */
export const isFromNewerVersion = (value: unknown): boolean =>
  isObject(value) && typeof value.version === 'number' && value.version > FORMAT_VERSION;

/** Checks a record's shape. Its moves are checked by replaying them, when it is opened. */
export function readRecord(value: unknown): GameRecord | RecordFault {
  if (isFromNewerVersion(value)) return { fault: 'newer' };
  try {
    return isObject(value) && value.game === 'family' ? familyShape(value) : solitaireShape(value);
  } catch (error) {
    return { fault: 'damaged', field: (error instanceof Misfit && error.message) || 'record' };
  }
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

export const earlierHands = (record: GameRecord): FamilyRecord['hands'] =>
  record.game === 'family' ? record.hands : [];

/** Whether nothing has happened in this game, so that there is nothing to keep. */
export const isUntouched = (record: GameRecord): boolean =>
  !record.moves && !record.undone && !record.result && !earlierHands(record).length;

export const samePosition = (one: GameRecord, other: GameRecord): boolean =>
  one.deal === other.deal && one.moves === other.moves && one.undone === other.undone;

const wholeLog = ({ moves, undone }: GameRecord): string => `${moves} ${undone}`.trim();

/** The record's result, with the moves that led to it spelled out. */
export const resultOf = (record: GameRecord): Result | undefined =>
  record.result && { ...record.result, line: record.result.line ?? wholeLog(record) };

/** Gives a record a result from `resultOf`, and leaves out a line that only repeats the log. */
export function withResult<Saved extends GameRecord>(record: Saved, result?: Result): Saved {
  if (!result) return record;
  const { line, ...brief } = result;
  return { ...record, result: line === wholeLog(record) ? brief : result };
}

/** A game has one result: its first win, or failing that its first other ending. */
export const replacesResult = (status: Result['status'], earlier?: Result): boolean =>
  !earlier || (status === 'won' && earlier.status !== 'won');
