import { parseCard } from '../../core/cards.ts';
import type { Log } from '../../core/log.ts';
import { DRAW, isCorner, sourceOf, targetOf, type Move } from '../../core/rules.ts';
import { complete } from '../../core/task.ts';
import { LESSONS, MEDIUM_FROM, dealHand } from '../../games/family/features/puzzles/puzzles.ts';
import type { Puzzle } from '../../games/family/features/puzzles/puzzles.ts';
import {
  END_TURN,
  SIDES,
  family,
  isHandOver,
  isPlay,
  type FamilyState,
} from '../../games/family/rules/rules.ts';
import { seatView } from '../../games/family/rules/view.ts';
import { goingOutBriefly } from '../../games/family/search/bots.ts';
import { botOf, playHand, type Player } from './family.ts';

type Hand = Log<FamilyState>;

/** More cards than these are hard to take in on a phone. */
const MOST_CARDS = 10;

/** By lesson, the shape of its solution (see `shapeOf`), and how many cards or piles may move first. */
const LESSON_SHAPES: Record<(typeof LESSONS)[number], [shape: RegExp, choices: number]> = {
  build: [/^card card$/, 2],
  king: [/^(corner follow|corner card|card corner)$/, 2],
  pile: [/^pile (card side|side card)$/, 2],
  bridge: [/^card pile side$/, 1],
  high: [/^pile side follow$/, 1],
};

/** After the lessons: how many puzzles there are of each length, and the fewest pile moves in each. */
const STAGES = [
  { plays: [3], piles: 0, count: 5 },
  { plays: [4], piles: 1, count: 6 },
  { plays: [5], piles: 1, count: 7 },
  { plays: [6], piles: 1, count: 8 },
  { plays: [7], piles: 2, count: 8 },
  { plays: [8], piles: 2, count: 8 },
  { plays: [9], piles: 3, count: 8 },
  { plays: [10], piles: 3, count: 5 },
  { plays: [11, 12, 13, 14, 15], piles: 4, count: 12 },
];

export const FAMILY_PUZZLE_COUNT = STAGES.reduce<number>(
  (sum, { count }) => sum + count,
  LESSONS.length,
);

const movesPile = (move: Move): boolean => parseCard(sourceOf(move)) === undefined;

/** What each play of a way does: moves a pile, starts one, or builds, perhaps on the card just played. */
function shapeOf(hand: Hand, way: Move[]): string {
  const kinds = way.map((move, place) => {
    const to = targetOf(move) as keyof FamilyState['piles'];
    if (movesPile(move)) return 'pile';
    if (!hand.replay(way.slice(0, place)).log.state.piles[to].length)
      return isCorner(to) ? 'corner' : 'side';
    return place && targetOf(way[place - 1]) === to ? 'follow' : 'card';
  });
  return kinds.join(' ');
}

function goesOutBy(hand: Hand, pick: (plays: Move[]) => Move): boolean {
  const plays = family.legalMoves(hand.state).filter(isPlay);
  return plays.length ? goesOutBy(hand.replay([pick(plays)]).log, pick) : isHandOver(hand.state);
}

/** Whether playing whatever fits first fails: piles first, cards first, and in Normal's order. */
export const punishesGreed = (hand: Hand): boolean =>
  !goesOutBy(hand, (plays) => plays[0]) &&
  !goesOutBy(hand, (plays) => plays.find((move) => !movesPile(move)) ?? plays[0]) &&
  !isHandOver(hand.replay(botOf('normal')(seatView(hand))).log.state);

interface Turn {
  readonly hand: Hand;
  readonly way: Move[];
}

/** Plays as Normal does, but keeps a few cards for as long as the stock lasts, as a person may. */
const keeper =
  (keep: number): Player =>
  (view) => {
    const plan = botOf('normal')(view);
    if (!view.drawn || !view.stockSize) return plan;
    const cards = plan.filter((move) => isPlay(move) && !movesPile(move));
    const last = cards.slice(0, Math.max(0, view.hand.length - keep)).pop();
    return [...plan.slice(0, last ? plan.indexOf(last) + 1 : 0), END_TURN];
  };

/** The turns of one hand in which a seat could go out. */
function turnsOf(deal: number, players: number): Turn[] {
  const seats = Array.from({ length: players }, (_, seat) =>
    keeper(1 + ((deal + 3 * seat) % (MOST_CARDS - 1))),
  );
  const played = playHand(seats, dealHand(deal, players).log);
  return played.steps.flatMap(({ move, state, count }) => {
    if (move !== DRAW || state.hands[state.seat].length > MOST_CARDS) return [];
    const hand = played.seek(count);
    const way = complete(goingOutBriefly({ view: seatView(hand) }));
    return way.length ? [{ hand, way }] : [];
  });
}

const suitsLesson = ({ hand, way }: Turn, [shape, choices]: [RegExp, number]): boolean =>
  SIDES.every((side) => hand.state.piles[side].length) &&
  shape.test(shapeOf(hand, way)) &&
  new Set(family.legalMoves(hand.state).filter(isPlay).map(sourceOf)).size <= choices;

/** Each place in the list, as a test of the turn that may fill it. */
const PLACES: ((turn: Turn) => boolean)[] = [
  ...LESSONS.map((lesson) => (turn: Turn) => suitsLesson(turn, LESSON_SHAPES[lesson])),
  ...STAGES.flatMap(({ plays, piles, count }) =>
    Array.from(
      { length: count },
      () =>
        ({ hand, way }: Turn) =>
          plays.includes(way.length) &&
          way.filter(movesPile).length >= piles &&
          punishesGreed(hand) === way.length >= MEDIUM_FROM,
    ),
  ),
];

/**
 * Gives each place in the list the first turn that suits it, and each lesson the earliest in its
 * hand, when the table is simplest. A deal gives at most one. Some places may stay empty.
 */
export function findFamilyPuzzles(deals: Iterable<number>): Puzzle[] {
  const found: (Puzzle | undefined)[] = PLACES.map(() => undefined);
  for (const deal of deals) {
    const players = 2 + (Math.floor(deal / 10) % 3);
    for (const turn of turnsOf(deal, players)) {
      const moves = turn.hand.moves.join(' ');
      const isOpen = (place: number): boolean =>
        !found[place] || (place < LESSONS.length && moves.length < found[place].moves.length);
      const place = PLACES.findIndex((suits, index) => isOpen(index) && suits(turn));
      if (place < 0) continue;
      found[place] = { deal, players, moves, plays: turn.way.length };
      break;
    }
  }
  // The lessons are the shortest, and keep their order.
  return found.flatMap((puzzle) => puzzle ?? []).sort((one, other) => one.plays - other.plays);
}
