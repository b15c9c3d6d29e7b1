import * as v from 'valibot';
import { load } from '../../../../play/load.ts';
import type { Feature, Services } from '../../../../ui/feature.ts';
import type { MenuItem } from '../../../../ui/message.ts';
import { SOLITAIRE } from '../../rules/record.ts';

export const lessonsLabels = {
  'records.lessons': 'Lessons',
  'chooser.learn': 'Learn the one-player game',
} as const;

const ICON = 'm2 9 10-5 10 5-10 5zm4 2.5V17c4 3 8 3 12 0v-5.5';
const dialog = async () => (await load(() => import('./dialog.ts'))).lessonsDialog();

const entry = ({ words, dialogs }: Services, label: keyof typeof lessonsLabels): MenuItem =>
  dialogs.menuItem(words.speaker(lessonsLabels)(label), ICON, dialog);

export const lessons: Feature = {
  game: SOLITAIRE,
  settings: {
    /** How many lessons lie behind a player who left them halfway. */
    lessonsPassed: v.optional(v.number(), 0),
  },
  home: (services, returning) => (returning ? [] : [entry(services, 'chooser.learn')]),
  menu: (services) => [entry(services, 'records.lessons')],
};
