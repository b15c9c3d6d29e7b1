// Which games count in the statistics, and as what.
import { replacesResult, type Result, type SavedGame } from './record.ts';

/**
 * `won` is a win without help. A game with no result is `open`, or `paused` if the player did not
 * choose to leave it, in which case it does not count as abandoned.
 */
export type Outcome = 'won' | 'aided' | 'watched' | 'lost' | 'open' | 'paused';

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
 * Picks one record for each game, since a game that was branched has several. It is the one with
 * the game's result or, if none has one, the latest. A game with no result is left out while it is
 * in progress or paused. `attempts` are oldest first.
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
