import { load } from '../../play/load.ts';
import type { Feature } from '../../ui/feature.ts';

export const statisticsLabels = { 'records.statistics': 'Statistics and history' } as const;

const code = () => load(() => import('./dialog.ts'));

export const statistics: Feature = {
  menu: ({ words, dialogs }) => [
    {
      label: words.speaker(statisticsLabels)('records.statistics'),
      icon: 'M5 20v-7m7 7V4m7 16V9',
      opensDialog: true,
      run: () => dialogs.open(code().then(({ statisticsDialog }) => statisticsDialog())),
    },
  ],
};
