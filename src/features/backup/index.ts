import { load } from '../../play/load.ts';
import type { Feature } from '../../ui/feature.ts';

export const backupLabels = { 'records.backup': 'Back up or restore' } as const;

const code = () => load(() => import('./dialog.ts'));

export const backup: Feature = {
  menu: ({ words, dialogs }) => [
    {
      label: words.speaker(backupLabels)('records.backup'),
      icon: 'M3 4h18v5H3zm2 5v11h14V9m-9 4h4',
      opensDialog: true,
      run: () => dialogs.open(code().then(({ backupDialog }) => backupDialog())),
    },
  ],
};
