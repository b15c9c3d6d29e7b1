import type { Habit } from '../../rules/habits.ts';

/** In the order of the course. They load with the page, since other features name a lesson before it is opened. */
export const lessonTitles = {
  'lesson.corners': 'The corners',
  'lesson.build': 'Building down',
  'lesson.wrap': 'Ace before King',
  'lesson.space': 'What a space is worth',
  'lesson.bury': 'Do not bury a low card',
  'lesson.dig': 'Digging a card out',
  'lesson.idle': 'Put a space to work',
  'lesson.haste': 'Not so fast',
  'lesson.ending': 'Plan the ending',
} as const;

type NameIn<Key> = Key extends `lesson.${infer Name}` ? Name : never;
export type LessonName = NameIn<keyof typeof lessonTitles>;

export const LESSON_FOR: Record<Habit, LessonName> = {
  cover: 'bury',
  idle: 'idle',
  dig: 'dig',
  space: 'space',
  haste: 'haste',
  ending: 'ending',
};
