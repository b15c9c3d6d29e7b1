import * as v from 'valibot';
import { choice, flag, type SettingsOf } from '../../../storage/settings.ts';
import { GRADES } from '../rules/grades.ts';

export const MODES = ['winnable', 'random'] as const;
export const GRADE_CHOICES = [...GRADES, 'any'] as const;

export const solitaireSettings = {
  mode: choice(MODES),
  grade: choice(GRADE_CHOICES),
  /** Shows whether the game can still be won, and the chance of it. */
  outlook: flag,
  fairHints: flag,
  /** Nothing reads this. It is kept so that the settings and backups of 0.2.0 lose no field. */
  gradualHints: v.optional(v.boolean()),
  /** Sends home the cards that can no longer be needed. */
  autoHome: flag,
  /** Marks the card that each corner needs next. */
  markNeeded: v.optional(v.boolean(), true),
};
export type SolitaireSettings = SettingsOf<typeof solitaireSettings>;
