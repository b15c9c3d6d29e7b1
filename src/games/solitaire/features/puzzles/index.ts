import { load } from '../../../../play/load.ts';
import { puzzlesFeature } from '../../../../ui/puzzles/feature.ts';
import { SOLITAIRE } from '../../rules/record.ts';

export const puzzlesLabels = {
  'records.puzzles': 'Puzzles',
  'home.unsolved': 'Endings to work out',
} as const;

export const puzzles = puzzlesFeature({
  game: SOLITAIRE,
  fields: { solved: 'solvedPuzzles', begun: 'begunPuzzles' },
  describe(words) {
    const say = words.speaker(puzzlesLabels);
    return { label: say('records.puzzles'), about: say('home.unsolved') };
  },
  load: () => load(() => import('./set.ts')),
});
