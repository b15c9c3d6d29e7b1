import {
  BOT_LEVELS,
  earlierHands,
  isUntouched,
  type FamilyTable,
  type GameRecord,
} from '../../core/record.ts';
import { splitMoves } from '../../core/rules.ts';

/** `won` is unaided, and `open` has no result yet. */
export const OUTCOMES = ['won', 'aided', 'watched', 'lost', 'open'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A solitaire deal's grade, or the strongest bot at a family table. */
export const GROUPS = ['easy', 'medium', 'normal', 'hard', 'daily', 'other'] as const;
export type Group = (typeof GROUPS)[number];

/** What the statistics and the history need to know of one game. */
export interface Entry {
  readonly id: string;
  readonly deal: number;
  readonly group: Group;
  readonly outcome: Outcome;
  /** When it ended, or was last played. */
  readonly at: number;
  readonly elapsed: number;
  readonly moves: number;
}

/**
 * The fields of a position that someone else played. It starts as aided, and as not yet moved in
 * by this player.
 */
export const sharedFields = (moves: readonly string[]) => ({
  moves: moves.join(' '),
  hints: 1,
  watched: true,
});

/** Whether the player has taken part, and not only looked at the cards. */
function isBegun(record: GameRecord): boolean {
  if (isUntouched(record)) return false;
  if (record.game === 'solitaire') return !record.watched || record.updated !== record.started;
  if (record.result || record.hands.length) return true;
  // Bots move unasked, so a match is begun once everyone has had a turn.
  const turns = splitMoves(`${record.moves} ${record.undone}`).filter((move) => move === 'p');
  return turns.length >= record.table.seats.length;
}

/** Only one person against bots has a record of their own to keep. */
function strongestBot({ seats }: FamilyTable): Group {
  if (seats.filter(({ bot }) => !bot).length !== 1) return 'other';
  return BOT_LEVELS.findLast((level) => seats.some(({ bot }) => bot === level)) ?? 'other';
}

function groupOf(record: GameRecord): Group {
  if (record.game === 'family') return strongestBot(record.table);
  return record.daily ? 'daily' : (record.grade ?? 'other');
}

export function outcomeOf({ result }: GameRecord): Outcome {
  if (!result) return 'open';
  return result.status === 'won' && result.aided ? 'aided' : result.status;
}

export const isWin = (outcome: Outcome): boolean => outcome === 'won' || outcome === 'aided';

/** Undefined for a game that was never begun. */
export function entryOf(record: GameRecord): Entry | undefined {
  if (!isBegun(record)) return undefined;
  const { id, result } = record;
  const hands = earlierHands(record);
  const earlierMoves = hands.reduce((sum, { moves }) => sum + splitMoves(moves).length, 0);
  return {
    id,
    deal: hands.at(0)?.deal ?? record.deal,
    group: groupOf(record),
    outcome: outcomeOf(record),
    at: result?.at ?? record.updated,
    elapsed: (result ?? record).elapsed,
    moves: earlierMoves + (result?.moveCount ?? splitMoves(record.moves).length),
  };
}
