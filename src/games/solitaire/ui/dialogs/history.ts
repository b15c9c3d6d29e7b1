import { resultLine } from '../../../../core/record.ts';
import type { Move } from '../../../../core/rules.ts';
import { deckOf } from '../../../../core/shuffle.ts';
import type { Words } from '../../../../i18n/words.ts';
import { describePile } from '../../../../ui/describe-pile.ts';
import type { GameHistory } from '../../../../ui/game-definition.ts';
import type { Frame, Replay } from '../../../../ui/replay/replay.ts';
import { GRADES } from '../../rules/grades.ts';
import { SOLITAIRE, dailyFields, groupOf, type SolitaireRecord } from '../../rules/record.ts';
import { startSolitaire } from '../../rules/rules.ts';
import { solitaireScene } from '../../rules/scene.ts';
import { verify } from '../../rules/verify.ts';
import { dialogsWords } from '../../../../ui/dialogs/words.ts';
import { solitaireDialogWords } from './words.ts';
import { describeStep } from '../wording.ts';

const GROUPS = [...GRADES, 'daily', 'other'] as const;

export function replayOf(
  words: Words,
  deal: number,
  moves: readonly Move[],
  daily?: string,
): Replay {
  const deck = deckOf(deal);
  const { steps } = startSolitaire(deal).replay(moves).log;
  function frameAt(count: number): Frame {
    const { state, move } = steps[count];
    return {
      scene: solitaireScene(deck, state),
      caption: move ? describeStep(words, steps[count]) : words.speaker(dialogsWords)('view.dealt'),
      open: [],
      describe: (pile) => describePile(words, pile, 1),
    };
  }
  const fieldsToPlayAgain = (): object => (daily ? dailyFields(daily) : {});
  return { game: SOLITAIRE, deal, moves, frameAt, fieldsToPlayAgain };
}

export const solitaireHistory: GameHistory<SolitaireRecord> = {
  groups: GROUPS,
  groupOf,
  groupName: (group: (typeof GROUPS)[number], words) =>
    words.speaker(solitaireDialogWords)(`solitaire.group.${group}`),
  groupsHeading: (words) => words.speaker(solitaireDialogWords)('stats.by.solitaire'),
  verify,
  *replays(record, words) {
    if (yield* verify(record)) return undefined;
    return [replayOf(words, record.deal, resultLine(record), record.daily)];
  },
};
