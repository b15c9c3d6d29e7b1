import { helpWords } from '../../../i18n/en/help.ts';
import type { Words } from '../../../i18n/words.ts';
import type { HelpSection } from '../../../ui/game-definition.ts';

const RULES = [
  ['turn', '? ?', '2C 5H 5S 8D TC JH QS'],
  ['build', '7S', 'TH 9C 8D'],
  ['kings', 'QH', 'KS'],
  ['piles', '6D 5C 4H', '9S 8H 7C'],
] as const;
const VARIATIONS = ['quick', 'kingsFirst', 'drawAtEnd'] as const;
const TIPS = ['open', 'sides', 'awkward', 'kings'] as const;

export function sections(words: Words): HelpSection[] {
  const say = words.speaker(helpWords);
  return [
    ...RULES.map(([rule, ...figure]) => ({
      heading: say(`help.${rule}`),
      figure,
      paragraphs: [say(`help.${rule}.text`)],
    })),
    { heading: say('help.score'), paragraphs: [say('help.score.text')] },
    {
      heading: say('help.variations'),
      items: VARIATIONS.map((rule) => say(`help.variation.${rule}`)),
    },
    { heading: say('help.tips'), items: TIPS.map((tip) => say(`help.tip.${tip}`)) },
  ];
}
