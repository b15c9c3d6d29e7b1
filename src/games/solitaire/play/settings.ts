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
  /** Marks the card that each corner needs next. */
  markNeeded: v.optional(v.boolean(), true),
};
export type SolitaireSettings = SettingsOf<typeof solitaireSettings>;
