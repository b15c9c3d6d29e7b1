import { cardText } from '../../../core/cards.ts';
import { END_TURN } from '../rules/rules.ts';
import type { SeatView } from '../rules/view.ts';
import type { BotLevel } from '../rules/record.ts';
import { DRAW, type Move } from '../../../core/rules.ts';
import { seededRandom, type Random } from '../../../core/shuffle.ts';
import type { Task } from '../../../core/task.ts';
import { shortestWayOut, wayOut } from './endings.ts';
import { thoughtfulTurn } from './levels.ts';
import { KINGS, PILE_NAMES, kindOf } from './position.ts';
import { goesOut, greedyTurn, type Turn } from './turn.ts';

/** How often Easy sees that a pile can move, and that a card builds. */
const NOTICES_PILE = 0.5;
const NOTICES_CARD = 0.75;
const HASH_PRIME = 16_777_619;

function randomFor({ hand, history }: SeatView): Random {
  const text = [...hand, ...history.moves].join();
  return seededRandom(
    [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), HASH_PRIME), 0),
  );
}

/** Like a child, it never misses a King or its only card, and most often misses a whole pile. */
const easyTurn = (view: SeatView, random: Random): Turn =>
  greedyTurn(view, ({ kind, side }) =>
    side
      ? random() < NOTICES_PILE
      : (kind & KINGS) > 0 || view.hand.length === 1 || random() < NOTICES_CARD,
  );

/** The only move, where the turn allows no play. */
export function forcedMove({ rules, drawn, stockSize }: SeatView): Move | undefined {
  if (rules.drawAtEnd) return drawn ? END_TURN : undefined;
  return !drawn && stockSize ? DRAW : undefined;
}

/** Spells out a turn's plays, and the moves that close it. */
export function movesOf(view: SeatView, turn: Turn): Move[] {
  const hand = [...view.hand];
  const moves = turn.plays.map(({ kind, side, to }) => {
    if (side) return PILE_NAMES[side] + PILE_NAMES[to];
    const [card] = hand.splice(hand.map(kindOf).indexOf(kind), 1);
    return cardText(card) + PILE_NAMES[to];
  });
  if (goesOut(view, turn)) return moves;
  return [...moves, ...(view.rules.drawAtEnd && view.stockSize ? [DRAW] : []), END_TURN];
}

/** Plays that empty the hand in this turn, however long they take to find. There are none before a draw that is owed. */
export function* goingOut(view: SeatView): Task<Move[]> {
  const turn = forcedMove(view) ? undefined : yield* wayOut(view, Infinity);
  return turn ? movesOf(view, turn) : [];
}

/**
 * The same, for showing to a person: with the fewest plays, if those can be found. It gives up after
 * `most` positions, since a hoard of cards can have millions.
 */
export function* goingOutBriefly({
  view,
  most = Infinity,
}: {
  view: SeatView;
  most?: number;
}): Task<Move[]> {
  const any = forcedMove(view) ? undefined : yield* wayOut(view, most);
  return any ? movesOf(view, (yield* shortestWayOut(view, most)) ?? any) : [];
}

/**
 * The rest of the turn from wherever the view stands, or only the draw if the turn must open with
 * one. The same request always gets the same answer.
 */
export function* planTurn({ level, view }: { level: BotLevel; view: SeatView }): Task<Move[]> {
  const forced = forcedMove(view);
  if (forced) return [forced];
  if (level === 'normal') return movesOf(view, greedyTurn(view));
  const random = randomFor(view);
  if (level === 'easy') return movesOf(view, easyTurn(view, random));
  return movesOf(view, yield* thoughtfulTurn(level, view, random));
}
