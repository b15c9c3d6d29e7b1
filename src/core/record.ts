import * as v from 'valibot';
import { splitMoves, type Move } from './rules.ts';
import { LAST_DEAL } from './shuffle.ts';

/** The version of everything stored or exported. docs/saves.md describes each field. */
export const FORMAT_VERSION = 2;

/** In characters: about a million moves. */
const LONGEST_LOG = 3_000_000;
/** The last instant that a Date can hold. */
const END_OF_TIME = 8.64e15;

export const wholeNumber = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const count = wholeNumber(0, END_OF_TIME);
const moves = v.pipe(v.string(), v.maxLength(LONGEST_LOG));
const gameId = v.pipe(v.string(), v.regex(/^\d{1,6}-\w{1,32}$/));

/** A deal and its moves. */
export const handSchema = v.object({ deal: wholeNumber(1, LAST_DEAL), moves });
export type PlayedHand = v.InferOutput<typeof handSchema>;

const resultSchema = v.object({
  /** `watched` is a win that the solver played. */
  status: v.picklist(['won', 'lost', 'watched']),
  at: count,
  moveCount: count,
  elapsed: count,
  /** Whether any help had been used by then. */
  aided: v.boolean(),
  /** The moves that led to the result. They are stored only if the player has since played others. */
  line: v.optional(moves),
});
export type Result = v.InferOutput<typeof resultSchema>;

/** The fields of every game's record. Each game adds `game` and its own. */
export const commonFields = {
  version: wholeNumber(1, FORMAT_VERSION),
  /** The first deal's number, a hyphen, and a random part. */
  id: gameId,
  /** Goes up with each change of position, which shows when another tab's copy is out of date. */
  revision: count,
  started: count,
  updated: count,
  ...handSchema.entries,
  undone: moves,
  elapsed: count,
  hints: count,
  rewinds: count,
  /** The kinds of help that were used and are not counted, such as `review`. */
  otherHelp: v.optional(v.array(v.string())),
  result: v.optional(resultSchema),
  /** The position is an ending of the whole game. */
  over: v.optional(v.literal(true)),
  /** The `id` of the game that this one branched from, and counts as. */
  origin: v.optional(gameId),
  /** Why it is not on the table: the player `removed` it from the list, or an import `paused` it. */
  aside: v.optional(v.picklist(['removed', 'paused'])),
};
type CommonFields = v.InferOutput<v.ObjectSchema<typeof commonFields, undefined>>;

/** A game as it is saved: its deal, its rules and its moves. */
export interface SavedGame extends CommonFields {
  game: string;
  /** In a game of several deals, those before this one. */
  hands?: PlayedHand[];
  /** In a game between phones, this device's key to the shared table. */
  phones?: unknown;
}

/** How one game's records are read. */
export interface RecordFormat<Saved extends SavedGame = SavedGame> {
  readonly name: Saved['game'];
  readonly schema: v.GenericSchema<unknown, Saved>;
  /** Whether the player has taken part, and not only looked at the cards. */
  isBegun(record: Saved): boolean;
  /** Whether it began where someone else left off, and so is not what its deal's number asks for. */
  isHandedOver?(record: Saved): boolean;
  /** Fills in those of its own fields that version 1 did not have. */
  fromVersion1?(record: Saved): Saved;
}

export type RecordFault =
  { readonly fault: 'newer' } | { readonly fault: 'damaged'; readonly field: string };

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isGameId = (id: unknown): id is string => v.is(gameId, id);

/** Whether a later release wrote this value, in which case it must be left as it is. */
export const isFromNewerVersion = (value: unknown): boolean =>
  isObject(value) && typeof value.version === 'number' && value.version > FORMAT_VERSION;

/** Checks a record's shape. Its moves are checked by replaying them, when it is opened. */
export function readRecord(
  value: unknown,
  formats: readonly RecordFormat[],
): SavedGame | RecordFault {
  if (isFromNewerVersion(value)) return { fault: 'newer' };
  if (!isObject(value)) return { fault: 'damaged', field: 'record' };
  const format = formats.find(({ name }) => name === value.game);
  if (!format) return { fault: 'damaged', field: 'game' };
  const { success, output, issues } = v.safeParse(format.schema, value, { abortEarly: true });
  if (!success) return { fault: 'damaged', field: v.getDotPath(issues[0]) ?? 'record' };
  return output.version === 1 ? fromVersion1(format.fromVersion1?.(output) ?? output) : output;
}

/** Version 1 did not say whether a game was over. It was if its moves had come to its result. */
function fromVersion1(record: SavedGame): SavedGame {
  const line = resultLine(record).join(' ');
  const over = record.result && `${record.moves} `.startsWith(`${line} `);
  return { ...record, version: FORMAT_VERSION, ...(over && { over }) };
}

/** The fields of a game just dealt. `unique` tells it from other games of the same deal. */
export function blankRecord(
  deal: number,
  now = Date.now(),
  unique = Math.random().toString(36).slice(2, 12),
): CommonFields {
  return {
    version: FORMAT_VERSION,
    id: `${deal}-${unique}`,
    revision: 0,
    started: now,
    updated: now,
    deal,
    moves: '',
    undone: '',
    elapsed: 0,
    hints: 0,
    rewinds: 0,
  };
}

/** How much help a game has had. It only ever grows. */
export const helpIn = ({ hints, rewinds, otherHelp = [] }: SavedGame): number =>
  hints + rewinds + otherHelp.length;

export const firstDealOf = ({ hands, deal }: SavedGame): number => hands?.[0]?.deal ?? deal;

export const samePosition = (one: SavedGame, other: SavedGame): boolean =>
  one.deal === other.deal && one.moves === other.moves && one.undone === other.undone;

/** The moves that stand, and then those that were undone. */
export const wholeLog = ({ moves, undone }: SavedGame): string => `${moves} ${undone}`.trim();

/** The record's result, with the moves that led to it spelled out. */
export const resultOf = (record: SavedGame): Result | undefined =>
  record.result && { ...record.result, line: record.result.line ?? wholeLog(record) };

/** The moves that led to a game's result, which the log may since have left. */
export function resultLine(record: SavedGame): Move[] {
  const result = resultOf(record);
  return splitMoves(result?.line ?? '').slice(0, result?.moveCount);
}

/** The reverse of `resultOf`: sets the result, without its line if that only repeats the log. */
export function withResult<Saved extends SavedGame>(record: Saved, result?: Result): Saved {
  if (!result) return record;
  const { line, ...brief } = result;
  return { ...record, result: line === wholeLog(record) ? brief : result };
}

/** A game has one result: its first win, or failing that its first other ending. */
export const replacesResult = (
  status: Result['status'],
  earlier?: Pick<Result, 'status'>,
): boolean => !earlier || (status === 'won' && earlier.status !== 'won');
