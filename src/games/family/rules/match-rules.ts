import { sameData } from '../../../core/same-data.ts';
import type { Setup, Scoring } from './record.ts';
import type { HouseRules } from './rules.ts';

/** A setup's rules, with none left out. */
export type MatchRules = Required<Omit<Setup, 'seats'>>;

/** The rules that are simply on or off. */
export const SWITCHED_RULES = [
  'mustPlay',
  'kingsFirst',
  'kingsOut',
  'drawAtEnd',
  'openHands',
] as const;

/** The target that each way of scoring starts with. */
export const USUAL_TARGET: Record<Scoring, number> = { standard: 25, 'face-value': 100, chips: 25 };

/** The rules in force. A Quick game is one hand and has no points, whatever else is asked for. */
export function rulesOf(setup: Omit<Setup, 'seats'>): MatchRules {
  const { target, kingsFirst, drawAtEnd, mustPlay = false, kingsOut = false } = setup;
  const { openHands = false, scoring = 'standard', handCount = 0 } = setup;
  const scores = target ? { scoring, handCount } : { scoring: 'standard' as const, handCount: 0 };
  return { target, kingsFirst, drawAtEnd, mustPlay, kingsOut, openHands, ...scores };
}

export const sameRules = (one: Omit<Setup, 'seats'>, other: typeof one): boolean =>
  sameData(rulesOf(one), rulesOf(other));

/** Those of a setup's rules that bear on a single hand. */
export function houseRules(setup: Omit<Setup, 'seats'>): HouseRules {
  const { kingsFirst, drawAtEnd, mustPlay, kingsOut, scoring, target } = rulesOf(setup);
  return { kingsFirst, drawAtEnd, mustPlay, kingsOut, scoring, scored: target > 0 };
}

/** Reads a target or a number of hands: a whole number from 1 to `most`. */
export function parseCount(text: string, most: number): number | undefined {
  const count = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  return count >= 1 && count <= most ? count : undefined;
}
