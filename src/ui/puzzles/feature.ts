import type { Words } from '../../i18n/words.ts';
import type { Feature } from '../feature.ts';
import type { DialogElement } from '../services/dialogs.ts';
import { Progress, progressSettings, type ProgressFields } from './progress.ts';

export const puzzleLabels = { 'home.solved': '{count} solved' } as const;

interface Puzzles {
  readonly game: string;
  readonly fields: ProgressFields;
  /** Their name on Home, and the line under it until one is solved. */
  describe(words: Words): { label: string; about: string };
  load(): Promise<{ puzzlesDialog: (fields: ProgressFields) => DialogElement }>;
}

const ICON = 'M4 8h5a2.6 2.6 0 1 1 3 0h5v4.5a2.6 2.6 0 1 1 0 3V20H4z';

/** A game's puzzles as a feature: their place on Home, and their saved progress. */
export const puzzlesFeature = (puzzles: Puzzles): Feature => ({
  game: puzzles.game,
  settings: progressSettings(puzzles.fields),
  home(services) {
    const { words, dialogs } = services;
    const { label, about } = puzzles.describe(words);
    const count = new Progress(services, puzzles.fields).solved.length;
    const note = count ? words.speaker(puzzleLabels)('home.solved', { count }) : about;
    const dialog = async () => (await puzzles.load()).puzzlesDialog(puzzles.fields);
    return [{ ...dialogs.menuItem(label, ICON, dialog), note, place: 'practice' }];
  },
});
