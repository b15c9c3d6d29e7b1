import type { Words } from '../../../i18n/words.ts';
import type { HelpSection } from '../../../ui/game-definition.ts';
import type { FamilyRecord, Setup } from '../rules/record.ts';
import { SWITCHED_RULES, rulesOf } from '../rules/match-rules.ts';
import { Narrator } from './narrator.ts';
import { dialogsWords } from '../../../ui/dialogs/words.ts';
import { familyWords } from '../words.ts';

const WORDS = { ...dialogsWords, ...familyWords };

const RULES = [
  ['turn', '? ?', '2C 5H 5S 8D TC JH QS'],
  ['build', '7S', 'TH 9C 8D'],
  ['kings', 'QH', 'KS'],
  ['piles', '6D 5C 4H', '9S 8H 7C'],
] as const;
const VARIATIONS = ['quick', 'face-value', 'chips', 'handCount', ...SWITCHED_RULES] as const;
type Variation = (typeof VARIATIONS)[number];
const TIPS = ['open', 'sides', 'awkward', 'kings'] as const;

function variationsAt(table: Setup): Variation[] {
  const rules = rulesOf(table);
  const { target, scoring } = rules;
  const on = {
    ...rules,
    quick: !target,
    chips: scoring === 'chips',
    'face-value': scoring === 'face-value',
  };
  return VARIATIONS.filter((rule) => on[rule]);
}

function scoringAt(words: Words, table?: Setup): string[] {
  const say = words.speaker(WORDS);
  if (!table) return [say('help.score.text')];
  const { target, scoring, handCount } = rulesOf(table);
  if (!target) return [say('help.score.quick'), say('help.stalling')];
  const { finish } = new Narrator(words, table);
  if (scoring === 'standard' && !handCount) return [say('help.score.text'), finish];
  return [say(`help.score.${scoring}`, { count: target }), finish, say('help.stalling')];
}

/** The rules of the match on the table, or else the standard ones. */
export function help(words: Words, playing?: FamilyRecord): HelpSection[] {
  const say = words.speaker(WORDS);
  const table = playing?.table;
  const inForce = table ? variationsAt(table) : [];
  const firstOf = <Rule extends Variation>(...rules: Rule[]): Rule | undefined =>
    rules.find((rule) => inForce.includes(rule));
  const turn = firstOf('drawAtEnd', 'mustPlay');
  const stakes = firstOf('quick', 'chips');
  const describe = (rule: Variation): string =>
    say(
      rule === 'kingsFirst' && stakes
        ? `help.variation.${rule}.${stakes}`
        : `help.variation.${rule}`,
    );
  // Advice to hold a card back, or about what a King costs, does not suit every table.
  const tips = TIPS.filter(
    (tip) => !(tip === 'open' && firstOf('mustPlay')) && !(tip === 'kings' && firstOf('quick')),
  );
  return [
    ...(inForce.length ? [{ heading: say('help.inForce'), items: inForce.map(describe) }] : []),
    ...RULES.map(([rule, ...figure]) => ({
      heading: say(`help.${rule}`),
      figure,
      paragraphs: [say(rule === 'turn' && turn ? `help.turn.${turn}` : `help.${rule}.text`)],
    })),
    { heading: say('help.score'), paragraphs: scoringAt(words, table) },
    { heading: say('help.tips'), items: tips.map((tip) => say(`help.tip.${tip}`)) },
    {
      heading: say(inForce.length ? 'help.variations.other' : 'help.variations'),
      items: VARIATIONS.filter((rule) => !inForce.includes(rule)).map(describe),
    },
  ];
}
