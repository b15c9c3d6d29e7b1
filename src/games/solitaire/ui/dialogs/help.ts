import type { Words } from '../../../../i18n/words.ts';
import type { HelpSection } from '../../../../ui/game-definition.ts';
import { dialogsWords } from '../../../../ui/dialogs/words.ts';
import { solitaireDialogWords } from './words.ts';

const WORDS = { ...dialogsWords, ...solitaireDialogWords };

const RULES = [
  ['corners', '4H', 'AH 2H 3H'],
  ['cross', '6S', '9C 8D 7D'],
  ['stock', '? ?', 'JC 4D 9S'],
] as const;
/** The share of deals won, as the help quotes it. docs/solver.md has the measurements. */
const WIN_PERCENT = {
  /** By the solver, which sees the stock. */
  winnable: 99,
  /** By the fair player, which does not. */
  fair: 74,
  plain: 1,
};
const TIPS = ['bury', 'space', 'run', 'low'] as const;

export function help(words: Words): HelpSection[] {
  const say = words.speaker(WORDS);
  return [
    ...RULES.map(([rule, ...figure]) => ({
      heading: say(`help.${rule}`),
      figure,
      paragraphs: [say(`help.${rule}.text`)],
    })),
    { heading: say('help.tips'), items: TIPS.map((tip) => say(`help.tip.${tip}`)) },
    {
      heading: say('help.solver'),
      paragraphs: [say('help.solver.text', WIN_PERCENT), say('help.coach.text')],
    },
  ];
}
