import * as v from 'valibot';
import { load } from '../../../../play/load.ts';
import type { Feature } from '../../../../ui/feature.ts';
import { SOLITAIRE } from '../../rules/record.ts';

export const lessonsLabels = {
  'records.lessons': 'Lessons',
  'chooser.learn': 'Learn the one-player game',
} as const;

const ICON = 'm2 9 10-5 10 5-10 5zm4 2.5V17c4 3 8 3 12 0v-5.5';
const dialog = async () => (await load(() => import('./dialog.ts'))).lessonsDialog();

export const lessons: Feature = {
  game: SOLITAIRE,
  settings: {
    /** How many lessons lie behind a player who left them halfway. */
    lessonsPassed: v.optional(v.number(), 0),
  },
  home({ words, dialogs }) {
    const say = words.speaker(lessonsLabels);
    const entry = dialogs.menuItem(say('records.lessons'), ICON, dialog);
    return [{ ...entry, note: say('chooser.learn'), place: 'practice' }];
  },
};
