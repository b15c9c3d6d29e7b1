import type { Card } from '../../core/cards.ts';
import type { FamilyState } from '../../games/family/rules/rules.ts';
import { familyScene, seatName, sortedHand } from '../../games/family/rules/scene.ts';
import type { Step } from '../../core/log.ts';
import { blankRecord, type FamilyRecord, type GameRecord } from '../../core/record.ts';
import { DRAW, STOCK, targetOf, type Move, type Pile } from '../../core/rules.ts';
import { faceUp, type Scene, type ScenePile } from '../../core/scene.ts';
import { deckOf } from '../../core/shuffle.ts';
import { WASTE, startSolitaire, type SolitairePile } from '../../games/solitaire/rules/rules.ts';
import { solitaireScene } from '../../games/solitaire/rules/scene.ts';
import { Narrator } from '../../games/family/ui/narrator.ts';
import type { Room } from '../game/room.ts';
import { solitaireWords } from '../../i18n/en/solitaire.ts';
import { token } from '../../i18n/words.ts';
import { startHand } from '../../games/family/play/session.ts';
import type { PileText } from '../table/kc-pile.ts';
import {
  finishedMatch,
  gently,
  resultLine,
  type Hand,
} from '../../features/statistics/playthrough.ts';

const reelWords = {
  'reel.dealt': 'The deal.',
  'reel.drew': '{name} drew {card}.',
  'reel.stock': 'Stock, next card first',
};

/** One moment of a finished game. */
export interface Still {
  readonly scene: Scene;
  /** The move that led here, in words. */
  readonly caption: string;
  /** The cards that were hidden during play, by who held them. */
  readonly open: readonly (readonly [holder: string, cards: Pile])[];
  readonly describe: (pile: ScenePile) => PileText;
}

/** A deal, as it was played. */
export interface Reel {
  readonly deal: number;
  /** How many moves it has. */
  readonly length: number;
  at(count: number): Still;
  /** Puts the same cards on the table, as a new game. */
  dealAgain(): unknown;
}

const facesOf = ({ cards }: ScenePile): Card[] => cards.flatMap(({ face }) => face ?? []);

function describePile(room: Room, scenePile: ScenePile): PileText {
  const pile = room.pileName(scenePile.name);
  const count = scenePile.cards.length;
  if (scenePile.name === STOCK)
    return { label: room.say('pile.count', { pile, count }), count: count || undefined };
  const top = facesOf(scenePile).at(-1);
  if (top === undefined) return { label: room.say('pile.empty', { pile }) };
  return { label: room.say('pile.one', { pile, card: room.cardName(top) }) };
}

export function solitaireReel(
  room: Room,
  deal: number,
  moves: readonly Move[],
  daily?: string,
): Reel {
  const say = room.speaker({ ...solitaireWords, ...reelWords });
  const deck = deckOf(deal);
  const { steps } = startSolitaire(deal).replay(moves).log;
  function at(count: number): Still {
    const { state, move } = steps[count];
    const to = (move === DRAW ? WASTE : targetOf(move)) as SolitairePile;
    const moved = (): string =>
      say(move === DRAW ? 'solitaire.turned' : 'solitaire.moved', {
        card: token(state[to][state[to].length - 1]),
        pile: room.pileName(to),
        count: state.d.length,
      });
    return {
      scene: solitaireScene(deck, state),
      caption: move ? moved() : say('reel.dealt'),
      open: [],
      describe: (pile) => describePile(room, pile),
    };
  }
  const dealAgain = (): unknown => room.dealer.start('solitaire', deal, daily ? { daily } : {});
  return { deal, length: steps.length - 1, at, dealAgain };
}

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

function familyReel(room: Room, record: FamilyRecord, hand: Hand, place: number): Reel {
  const say = room.speaker(reelWords);
  const narrator = new Narrator(room, record.table.seats);
  const deck = deckOf(hand.deal);
  const { steps } = startHand(record, place).replay(hand.moves).log;
  function captionOf(step: Step<FamilyState>, mover: number): string {
    if (step.move !== DRAW) return narrator.move(step) ?? say('reel.dealt');
    const card = token(step.state.hands[mover].at(-1) ?? 0);
    return say('reel.drew', { name: narrator.name(mover), card });
  }
  function at(count: number): Still {
    const step = steps[count];
    const { hands, stock } = step.state;
    const mover = (step.previous ?? step).state.seat;
    return {
      scene: openScene(deck, step.state, mover),
      caption: captionOf(step, mover),
      open: [
        ...hands.map((cards, seat) => [narrator.name(seat), sortedHand(cards)] as const),
        [say('reel.stock'), stock.toReversed()],
      ],
      describe(pile) {
        if (pile.place === 'hand') return { label: '' };
        if (pile.place !== 'seat') return describePile(room, pile);
        const seat = hands.findIndex((_, other) => seatName(other) === pile.name);
        const title = narrator.name(seat);
        return { label: '', title, count: hands[seat].length, current: seat === mover };
      },
    };
  }
  function dealAgain(): unknown {
    // The hands before it come along, as they decide who deals and what is at stake.
    const hands = record.hands.slice(0, place);
    const { id } = blankRecord((hands.at(0) ?? hand).deal);
    return room.dealer.start('family', hand.deal, { id, table: record.table, hands });
  }
  return { deal: hand.deal, length: steps.length - 1, at, dealAgain };
}

/** A finished game as it led to its result. Undefined if its moves do not. */
export async function reelsOf(room: Room, record: GameRecord): Promise<Reel[] | undefined> {
  if (record.game === 'family') {
    const match = await gently(finishedMatch(record));
    return match?.hands.map((hand, place) => familyReel(room, record, hand, place));
  }
  const reel = solitaireReel(room, record.deal, resultLine(record), record.daily);
  return reel.length === record.result?.moveCount ? [reel] : undefined;
}
