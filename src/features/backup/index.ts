import { load } from '../../play/load.ts';
import type { Feature } from '../../ui/feature.ts';

export const backupLabels = { 'records.backup': 'Back up or restore' } as const;

const ICON = 'M3 4h18v5H3zm2 5v11h14V9m-9 4h4';
const dialog = async () => (await load(() => import('./dialog.ts'))).backupDialog();

export const backup: Feature = {
  settingsEntries: ({ words, dialogs }) => [
    dialogs.menuItem(words.speaker(backupLabels)('records.backup'), ICON, dialog),
  ],
};
