import { resultLine } from '../../../../core/record.ts';
import { DRAW, targetOf, type Move } from '../../../../core/rules.ts';
import { deckOf } from '../../../../core/shuffle.ts';
import { solitaireWords } from '../../words.ts';
import { token } from '../../../../i18n/inline.ts';
import type { Words } from '../../../../i18n/words.ts';
import { describePile } from '../../../../ui/describe-pile.ts';
import type { GameHistory } from '../../../../ui/game-definition.ts';
import type { Frame, Replay } from '../../../../ui/replay/replay.ts';
import { GRADES } from '../../rules/grades.ts';
import { SOLITAIRE, dailyFields, groupOf, type SolitaireRecord } from '../../rules/record.ts';
import { WASTE, startSolitaire, type SolitairePile } from '../../rules/rules.ts';
import { solitaireScene } from '../../rules/scene.ts';
import { verify } from '../../rules/verify.ts';
import { dialogsWords } from '../../../../ui/dialogs/words.ts';
import { solitaireDialogWords } from './words.ts';

const GROUPS = [...GRADES, 'daily', 'other'] as const;

export function replayOf(
  words: Words,
  deal: number,
  moves: readonly Move[],
  daily?: string,
): Replay {
  const say = words.speaker({ ...solitaireWords, ...dialogsWords });
  const deck = deckOf(deal);
  const { steps } = startSolitaire(deal).replay(moves).log;
  function frameAt(count: number): Frame {
    const { state, move } = steps[count];
    const to = (move === DRAW ? WASTE : targetOf(move)) as SolitairePile;
    const moved = (): string =>
      say(move === DRAW ? 'solitaire.turned' : 'solitaire.moved', {
        card: token(state[to][state[to].length - 1]),
        pile: words.pileName(to, 'to'),
        count: state.d.length,
      });
    return {
      scene: solitaireScene(deck, state),
      caption: move ? moved() : say('view.dealt'),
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
