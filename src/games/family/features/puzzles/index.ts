import { load } from '../../../../play/load.ts';
import { puzzlesFeature } from '../../../../ui/puzzles/feature.ts';
import { FAMILY } from '../../rules/record.ts';
import { goOutLabels } from './labels.ts';

export const familyPuzzles = puzzlesFeature({
  game: FAMILY,
  fields: { solved: 'solvedFamilyPuzzles', begun: 'begunFamilyPuzzles' },
  describe(words) {
    const say = words.speaker(goOutLabels);
    return { label: say('goOut.heading'), about: say('goOut.unsolved') };
  },
  load: () => load(() => import('./set.ts')),
});
