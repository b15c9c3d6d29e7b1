// A game's life, defined once. Where its position stands and how it counts are two questions: a
// lost game that has been rewound has a result, and is unfinished all the same.
import { replacesResult, type Result, type SavedGame } from './record.ts';

/**
 * - `untouched`: nothing has happened, so there is nothing to keep.
 * - `unfinished`: there is play left in its position. It is kept, listed and offered.
 * - `finished`: its position is an ending. The history leads back to it.
 * - `removed`: unfinished, but the player has taken it off the list.
 */
type Stage = 'untouched' | 'unfinished' | 'finished' | 'removed';

function stageOf({ moves, undone, result, hands, over, aside }: SavedGame): Stage {
  if (over) return 'finished';
  if (!moves && !undone && !result && !hands?.length) return 'untouched';
  return aside === 'removed' ? 'removed' : 'unfinished';
}

export const isUntouched = (record: SavedGame): boolean => stageOf(record) === 'untouched';
export const isUnfinished = (record: SavedGame): boolean => stageOf(record) === 'unfinished';

/** Whether asking for its deal again should bring this game back. */
export const isResumable = (record: SavedGame): boolean =>
  isUnfinished(record) || isUntouched(record);

/** `won` is unaided. With no result a game is `open`, or `paused` if it must not count as left. */
export const OUTCOMES = ['won', 'aided', 'watched', 'lost', 'open', 'paused'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function outcomeOf({ result, aside }: SavedGame): Outcome {
  if (!result) return aside === 'paused' ? 'paused' : 'open';
  return result.status === 'won' && result.aided ? 'aided' : result.status;
}

export const isWin = (outcome: Outcome): boolean => outcome === 'won' || outcome === 'aided';
export const hasResult = (outcome: Outcome): boolean => outcome !== 'open' && outcome !== 'paused';

/** What counting needs to know of one record. */
export interface Attempt {
  readonly id: string;
  /** The record that this one branched from. They are one game. */
  readonly origin?: string;
  readonly outcome: Outcome;
}

const statusOf = (outcome: Outcome): Result['status'] | undefined =>
  isWin(outcome) ? 'won' : hasResult(outcome) ? 'lost' : undefined;

/**
 * Of records, oldest first, one for each game that counts: the one with its result, or else the
 * last that was left. A game with no result does not count while it is in progress.
 */
export function countOnce<Each extends Attempt>(
  attempts: readonly Each[],
  inProgress?: Pick<Attempt, 'id' | 'origin'>,
): Each[] {
  const gameOf = ({ id, origin }: Pick<Attempt, 'id' | 'origin'>): string => origin ?? id;
  const going = new Set(inProgress && [gameOf(inProgress)]);
  const best = new Map<string, Each>();
  for (const attempt of attempts) {
    if (attempt.outcome === 'paused') going.add(gameOf(attempt));
    const rival = best.get(gameOf(attempt));
    const [earlier, status] = [rival && statusOf(rival.outcome), statusOf(attempt.outcome)];
    if (!earlier || (status && replacesResult(status, { status: earlier })))
      best.set(gameOf(attempt), attempt);
  }
  return attempts.filter(
    (one) => best.get(gameOf(one)) === one && (hasResult(one.outcome) || !going.has(gameOf(one))),
  );
}
