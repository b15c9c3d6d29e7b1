import { load } from '../../play/load.ts';
import type { Feature } from '../../ui/feature.ts';

export const statisticsLabels = {
  'records.statistics': 'Statistics and history',
  'home.practise': 'Practise: {lesson}',
} as const;

const ICON = 'M5 20v-7m7 7V4m7 16V9';
const dialog = async () => (await load(() => import('./dialog.ts'))).statisticsDialog();

export const statistics: Feature = {
  home(services) {
    const { words, dialogs, features } = services;
    const say = words.speaker(statisticsLabels);
    const { sentence, lesson } =
      features.map(({ progress }) => progress?.(services)).find(Boolean) ?? {};
    const more = lesson && { ...lesson, label: say('home.practise', { lesson: lesson.label }) };
    const note = more ? `${sentence}. ${more.label}` : sentence;
    return [
      {
        ...dialogs.menuItem(say('records.statistics'), ICON, dialog),
        note,
        more,
        place: 'progress',
      },
    ];
  },
};
