import { lessonOn, type ProgressSummary, type Services } from '../../../../ui/feature.ts';
import type { DialogElement } from '../../../../ui/services/dialogs.ts';
import { progressOf, type ProgressSettings } from './progress.ts';

export const summaryWords = {
  'progress.now': 'Mistakes a game: {now}',
  'progress.down': 'Mistakes a game: {now}, down from {before}',
  'progress.up': 'Mistakes a game: {now}, up from {before}',
} as const;

/** The player's progress in a line, once a game has been judged. It reads only the settings. */
export function progressSummary(
  services: Services,
  parent?: DialogElement,
): ProgressSummary | undefined {
  const progress = progressOf(
    (services as Services<ProgressSettings>).preferences.values.judgedGames,
  );
  if (!progress) return undefined;
  const { now, before = now, habit } = progress;
  const trend = now < before ? 'down' : now > before ? 'up' : 'now';
  return {
    sentence: services.words.speaker(summaryWords)(`progress.${trend}`, { now, before }),
    lesson: habit && lessonOn(services, habit, parent),
  };
}
