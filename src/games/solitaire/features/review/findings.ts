import type { Move } from '../../../../core/rules.ts';
import { isForGood } from '../../rules/rules.ts';

export type Cause = 'mistake' | 'luck' | 'unknown';

/**
 * A review under way, as plain data. A position is known by how many moves lead to it. Along one
 * game the winnable positions come first and the lost ones last, so two numbers describe them all.
 */
export interface Review {
  readonly deal: number;
  readonly moves: readonly Move[];
  /** The last position known to be winnable, or -1; and a winning line from it. */
  readonly lastWon: number;
  readonly line: readonly Move[];
  /** The first position proven lost, or one past the end. */
  readonly firstLost: number;
  /** The budget of each search in the last pass; the first has less, to give an answer at once. */
  readonly states?: number;
  readonly pass: number;
  /** The positions that this pass could not decide. */
  readonly undecided: readonly number[];
  readonly cause: Cause;
  /** How many steps have been taken. */
  readonly steps: number;
  readonly done: boolean;
}

export interface Finding {
  readonly turningPoint: number | null;
  readonly certain: boolean;
  readonly better: Move[];
  readonly cause: Cause;
}

export const startReview = (deal: number, moves: readonly Move[], states?: number): Review => ({
  deal,
  moves,
  lastWon: -1,
  line: [],
  firstLost: moves.length + 1,
  states,
  pass: 0,
  undecided: [],
  cause: 'unknown',
  steps: 0,
  done: false,
});

export function findingOf({ moves, lastWon, firstLost, line, cause }: Review): Finding {
  const turns = lastWon >= 0 && lastWon < moves.length;
  return {
    turningPoint: turns ? lastWon : null,
    certain: turns && firstLost === lastWon + 1,
    better: turns ? [...line] : [],
    cause,
  };
}

/** Whether there is an answer to show: one that will not change with the very next step. */
export const isSettled = (review: Review): boolean =>
  review.done || review.pass > 0 || findingOf(review).certain;

/** Positions that differ only by moves within the cross share a verdict, so the last stands for all. */
export function openPositions({ moves, lastWon, firstLost }: Review): number[] {
  const open: number[] = [];
  for (let count = lastWon + 1; count < firstLost; count++) {
    if (count === moves.length || isForGood(moves[count])) open.push(count);
  }
  return open;
}

/** From 0 to 1. What remains is a binary search of the open positions, and one step for the cause. */
export const progressOf = (review: Review): number =>
  review.steps / (review.steps + Math.log2(openPositions(review).length + 1) + 1);
