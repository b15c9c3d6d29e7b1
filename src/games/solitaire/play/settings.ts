import * as v from 'valibot';
import { choice, flag, type SettingsOf } from '../../../storage/settings.ts';
import { GRADES } from '../rules/grades.ts';

export const MODES = ['winnable', 'random'] as const;
export const GRADE_CHOICES = [...GRADES, 'any'] as const;

export const solitaireSettings = {
  mode: choice(MODES),
  grade: choice(GRADE_CHOICES),
  /** Shows whether the game can still be won. */
  outlook: flag,
  fairHints: flag,
  /** Asking again tells more: which card, then where and why, then the solver's move. */
  gradualHints: flag,
  /** Sends home the cards that can no longer be needed. */
  autoHome: flag,
  /** The deals of the puzzles that have been solved. */
  solvedPuzzles: v.optional(v.array(v.number()), () => []),
  /** How many lessons lie behind a player who left them halfway. */
  lessonsPassed: v.optional(v.number(), 0),
  /** Marks the card that each corner needs next. */
  markNeeded: v.optional(v.boolean(), true),
};
export type SolitaireSettings = SettingsOf<typeof solitaireSettings>;
