import * as v from 'valibot';
import { itemAt } from '../../../../core/arrays.ts';
import type { Preferences } from '../../../../play/preferences.ts';
import { load } from '../../../../play/load.ts';
import type { Feature } from '../../../../ui/feature.ts';
import type { DialogElement } from '../../../../ui/services/dialogs.ts';
import { HABITS } from '../../rules/habits.ts';
import { SOLITAIRE } from '../../rules/record.ts';
import { LESSON_FOR, lessonTitles, type LessonName } from './titles.ts';

export const lessonsLabels = {
  'records.lessons': 'Lessons',
  'chooser.learn': 'Learn the one-player game',
  'home.nextLesson': 'Next: {lesson}',
  ...lessonTitles,
} as const;

const ICON = 'm2 9 10-5 10 5-10 5zm4 2.5V17c4 3 8 3 12 0v-5.5';
const dialog = async (only?: LessonName, parent?: DialogElement) =>
  (await load(() => import('./dialog.ts'))).lessonsDialog({ only, parent });

export const lessons: Feature = {
  game: SOLITAIRE,
  settings: {
    /** How many lessons lie behind a player who left them halfway. */
    lessonsPassed: v.optional(v.number(), 0),
  },
  home({ words, dialogs, preferences }) {
    const say = words.speaker(lessonsLabels);
    const entry = dialogs.menuItem(say('records.lessons'), ICON, () => dialog());
    const { lessonsPassed } = (preferences as Preferences<{ lessonsPassed: number }>).values;
    const next =
      lessonsPassed &&
      itemAt(Object.keys(lessonTitles) as (keyof typeof lessonTitles)[], lessonsPassed);
    const note = next ? say('home.nextLesson', { lesson: say(next) }) : say('chooser.learn');
    return [{ ...entry, note, place: 'practice' }];
  },
  lesson({ words, dialogs }, topic, parent) {
    const habit = HABITS.find((one) => one === topic);
    if (!habit) return undefined;
    const title = words.speaker(lessonTitles)(`lesson.${LESSON_FOR[habit]}`);
    return dialogs.menuItem(title, ICON, () => dialog(LESSON_FOR[habit], parent));
  },
};
