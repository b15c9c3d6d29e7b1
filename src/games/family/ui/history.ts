import { splitMoves, type Pile } from '../../../core/rules.ts';
import { faceUp, type Scene } from '../../../core/scene.ts';
import { deckOf } from '../../../core/shuffle.ts';
import { familyWords } from '../words.ts';
import { token } from '../../../i18n/inline.ts';
import type { Words } from '../../../i18n/words.ts';
import { describePile } from '../../../ui/describe-pile.ts';
import { arrangeWithSeats } from '../../../ui/table/seated-layout.ts';
import type { GameHistory } from '../../../ui/game-definition.ts';
import type { Frame, Replay } from '../../../ui/replay/replay.ts';
import { peopleIn, type Memory } from '../play/remember.ts';
import { playersOf } from '../play/results.ts';
import { Match, finishedMatch, verify } from '../rules/match.ts';
import { branchAt } from '../rules/branch.ts';
import { BOT_LEVELS, FAMILY, type FamilyRecord } from '../rules/record.ts';
import type { FamilyState } from '../rules/rules.ts';
import { familyScene, seatName, sortedHand } from '../rules/scene.ts';
import { seenMove } from '../rules/turns.ts';
import { drawSeat } from './kc-seat.ts';
import { Narrator } from './narrator.ts';
import { peopleSection } from './people-section.ts';
import { dialogsWords } from '../../../ui/dialogs/words.ts';

const GROUPS = [...BOT_LEVELS, 'other'] as const;

/** The hand of whoever moved lies where a player's would; every other card is face up too. */
function openScene(deck: Pile, state: FamilyState, mover: number): Scene {
  const piles = familyScene(deck, state, mover).piles.map((pile) => ({
    ...pile,
    cards: faceUp(
      deck,
      pile.cards.map(({ id }) => deck[id]),
    ),
  }));
  return { piles, moves: [] };
}

function replayOf(
  words: Words,
  record: FamilyRecord,
  { table, finished }: Match,
  hand: number,
): Replay {
  const say = words.speaker(dialogsWords);
  const narrator = new Narrator(words, table);
  const { deal, moves } = finished[hand];
  const earlier = finished.slice(0, hand);
  const deck = deckOf(deal);
  const { steps } = Match.deal(table, deal, earlier).log.replay(splitMoves(moves)).log;
  function frameAt(count: number): Frame {
    const step = steps[count];
    const { hands, stock } = step.state;
    const mover = (step.previous ?? step).state.seat;
    const seen = seenMove(step, mover);
    const drew = (card: number): string =>
      say('view.drew', { ...narrator.subject(mover), card: token(card) });
    const caption = seen && (seen.drawn === undefined ? narrator.move(seen) : drew(seen.drawn));
    return {
      scene: openScene(deck, step.state, mover),
      caption: caption ?? say('view.dealt'),
      open: [
        ...hands.map((cards, seat) => [narrator.name(seat), sortedHand(cards)] as const),
        [say('view.stock'), [...stock].reverse()],
      ],
      arrange: arrangeWithSeats,
      nearSeat: seatName(mover),
      describe(pile) {
        if (pile.place === 'hand') return { label: '' };
        if (pile.place !== 'seat') return describePile(words, pile, 1);
        const seat = hands.findIndex((_, other) => seatName(other) === pile.name);
        const title = narrator.title(seat);
        const sitter = { ...table.seats[seat], seat };
        return { label: '', seat: drawSeat({ sitter, title, onTurn: seat === mover }) };
      },
    };
  }
  // A later hand comes with those before it, as they decide who deals and what is at stake.
  const fieldsToPlayAgain = (): object => (hand ? branchAt(record, hand) : { table });
  return { game: FAMILY, deal, moves: splitMoves(moves), frameAt, fieldsToPlayAgain };
}

export const familyHistory: GameHistory<FamilyRecord> = {
  groups: GROUPS,
  uncounted: 'other',
  untimed: true,
  people: peopleSection,
  /** Only one person against bots has a streak and a win rate. */
  groupOf({ table: { seats } }) {
    if (seats.filter(({ bot }) => !bot).length !== 1) return 'other';
    return BOT_LEVELS.filter((level) => seats.some(({ bot }) => bot === level)).join(' ');
  },
  groupName(groups, words) {
    const nameOf = (group: (typeof GROUPS)[number]): string => {
      const name = group === 'other' ? '' : words.speaker(familyWords)(`opponent.${group}`);
      return words.speaker(familyWords)(`family.group.${group}`, { name });
    };
    return words.list(GROUPS.filter((group) => groups.split(' ').includes(group)).map(nameOf));
  },
  groupsHeading: (words) => words.speaker(familyWords)('stats.by.family'),
  verify,
  *replays(record, words) {
    const match = yield* finishedMatch(record);
    return match?.finished.map((_, hand) => replayOf(words, record, match, hand));
  },
  *standings(record, { words, preferences }) {
    const match = yield* finishedMatch(record);
    if (!match) return undefined;
    const people = peopleIn({ preferences } as Pick<Memory, 'preferences'>);
    const players = playersOf(record.table.seats, people, record.started);
    const narrator = new Narrator(words, { ...record.table, seats: players });
    const { target } = record.table;
    const scoreOf = (total: number): string =>
      words.number(narrator.forChips ? target - total : total);
    const seats = match.totals.map(
      (total, seat) => narrator.name(seat) + (target ? `\u00a0${scoreOf(total)}` : ''),
    );
    const names = narrator.names(match.winners);
    const form = match.winners.length > 1 ? 'several' : narrator.subject(match.winners[0]).form;
    return {
      winners: words.speaker(familyWords)('history.winners', { names, form }),
      score: words.list(seats, 'unit'),
    };
  },
};
