import { load } from '../../play/load.ts';
import type { Feature } from '../../ui/feature.ts';

export const statisticsLabels = { 'records.statistics': 'Statistics and history' } as const;

const ICON = 'M5 20v-7m7 7V4m7 16V9';
const dialog = async () => (await load(() => import('./dialog.ts'))).statisticsDialog();

export const statistics: Feature = {
  home({ words, dialogs }) {
    const label = words.speaker(statisticsLabels)('records.statistics');
    return [{ ...dialogs.menuItem(label, ICON, dialog), place: 'progress' }];
  },
};
