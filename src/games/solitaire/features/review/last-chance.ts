import type { Move } from '../../../../core/rules.ts';
import { isForGood } from '../../rules/rules.ts';

/**
 * The search for the last winning chance of someone who sees the stock, as plain data. Along one
 * game the winnable positions come first and the lost ones last, so two numbers describe them all.
 */
export interface LastChance {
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
  /** How many steps have been taken. */
  readonly steps: number;
  readonly done: boolean;
}

export interface TurningPoint {
  readonly turningPoint: number | null;
  readonly certain: boolean;
  readonly better: Move[];
}

export const startLastChance = (
  deal: number,
  moves: readonly Move[],
  states?: number,
): LastChance => ({
  deal,
  moves,
  lastWon: -1,
  line: [],
  firstLost: moves.length + 1,
  states,
  pass: 0,
  undecided: [],
  steps: 0,
  done: false,
});

export function turningPointOf({ moves, lastWon, firstLost, line }: LastChance): TurningPoint {
  const turns = lastWon >= 0 && lastWon < moves.length;
  return {
    turningPoint: turns ? lastWon : null,
    certain: turns && firstLost === lastWon + 1,
    better: turns ? [...line] : [],
  };
}

/** Positions that differ only by moves within the cross share a verdict, so the last stands for all. */
export function openPositions({ moves, lastWon, firstLost }: LastChance): number[] {
  const open: number[] = [];
  for (let count = lastWon + 1; count < firstLost; count++) {
    if (count === moves.length || isForGood(moves[count])) open.push(count);
  }
  return open;
}
