// What a review finds, as plain data. A position is known by how many moves lead to it.
import type { Move } from '../../../../core/rules.ts';
import type { Position } from '../../rules/position-code.ts';
import type { Habit } from '../../rules/habits.ts';
import { habitOf, reasonFor, type Reason } from './reasons.ts';
import { startSolitaire } from '../../rules/rules.ts';

/** A review shows no more than this many, the worst. */
export const MISTAKES_SHOWN = 3;

/** A move that may have been a mistake, and the moves to make in its place. */
export interface Suspect {
  readonly index: number;
  readonly better: readonly Move[];
}

export interface Mistake extends Suspect {
  /** How much of the chance to win it cost. */
  readonly drop: number;
  readonly habit: Habit;
  readonly reason: Reason;
}

/** What playing out both ways showed of a suspect. */
export interface Trial {
  readonly drop: number;
  readonly confirmed: boolean;
}

export interface Findings extends Position {
  /** The chance to win in each position. */
  readonly chances: readonly number[];
  /** For each move, the chance that it left before any card was turned. The rest is luck. */
  readonly chosen: readonly number[];
  /** Those still to be tried. */
  readonly suspects: readonly Suspect[];
  /** Worst first. */
  readonly mistakes: readonly Mistake[];
}

/** Settles the first suspect. The drop that was measured replaces the model's estimate. */
export function afterTrial(findings: Findings, { drop, confirmed }: Trial): Findings {
  const { deal, moves, chances } = findings;
  const [{ index, better }, ...suspects] = findings.suspects;
  const left = Math.min(1, Math.max(0, chances[index] - drop));
  const chosen = findings.chosen.map((chance, at) => (at === index ? left : chance));
  if (!confirmed) return { ...findings, chosen, suspects };
  const { state } = startSolitaire(deal).replay(moves.slice(0, index)).log;
  const reason = reasonFor(state, moves[index], better);
  const mistake = { index, drop, better, reason, habit: habitOf(state, reason) };
  const mistakes = [...findings.mistakes, mistake].sort((one, other) => other.drop - one.drop);
  return { ...findings, chosen, suspects, mistakes };
}

/** How far the player's choices moved the chance in all, and how far the cards that were turned. */
export function totalsOf({ chances, chosen }: Findings): { choices: number; luck: number } {
  const choices = chosen.reduce((sum, left, index) => sum + left - chances[index], 0);
  return { choices, luck: chances[chances.length - 1] - chances[0] - choices };
}
