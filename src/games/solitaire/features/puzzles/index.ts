import { load } from '../../../../play/load.ts';
import type { Preferences } from '../../../../play/preferences.ts';
import type { Feature } from '../../../../ui/feature.ts';
import { SOLITAIRE } from '../../rules/record.ts';
import { puzzleSettings, type PuzzleSettings } from './progress.ts';

export const puzzlesLabels = {
  'records.puzzles': 'Puzzles',
  'home.solved': '{count} solved',
  'home.unsolved': 'Endings to work out',
} as const;

const ICON = 'M4 8h5a2.6 2.6 0 1 1 3 0h5v4.5a2.6 2.6 0 1 1 0 3V20H4z';
const dialog = async () => (await load(() => import('./list-dialog.ts'))).puzzleListDialog();

export const puzzles: Feature = {
  game: SOLITAIRE,
  settings: puzzleSettings,
  home({ words, dialogs, preferences }) {
    const say = words.speaker(puzzlesLabels);
    const count = (preferences as Preferences<PuzzleSettings>).values.solvedPuzzles.length;
    const note = say(count ? 'home.solved' : 'home.unsolved', { count });
    return [{ ...dialogs.menuItem(say('records.puzzles'), ICON, dialog), note, place: 'practice' }];
  },
};
