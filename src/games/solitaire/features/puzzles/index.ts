import { load } from '../../../../play/load.ts';
import type { Feature } from '../../../../ui/feature.ts';
import { SOLITAIRE } from '../../rules/record.ts';
import { puzzleSettings } from './progress.ts';

export const puzzlesLabels = { 'records.puzzles': 'Puzzles' } as const;

const ICON = 'M4 8h5a2.6 2.6 0 1 1 3 0h5v4.5a2.6 2.6 0 1 1 0 3V20H4z';
const dialog = async () => (await load(() => import('./list-dialog.ts'))).puzzleListDialog();

export const puzzles: Feature = {
  game: SOLITAIRE,
  settings: puzzleSettings,
  menu: ({ words, dialogs }) => [
    dialogs.menuItem(words.speaker(puzzlesLabels)('records.puzzles'), ICON, dialog),
  ],
};
