import { KING_FINE } from '../../engine/family/rules.ts';
import { KING_POINTS } from '../../engine/family/scoring.ts';
import type { SeatView } from '../../engine/family/view.ts';
import type { Random } from '../../engine/shuffle.ts';
import type { Task } from '../task.ts';
import { waysToEnd } from './endings.ts';
import { ANY, playOut, quickTurn } from './playout.ts';
import { guessHands, readPlayers, unseenKinds } from './reading.ts';
import { HELD, KINGS, PAIRS, count, countHeld, give, type Play, type Table } from './table.ts';
import { startTurn, type Turn } from './turn.ts';

const MOST_CHOICES = 16;
/** Each round drops the worse half of the choices, so a turn has at most four. */
const PLAYOUTS_A_ROUND = 800;
const PLAYOUTS_A_PAUSE = 400;

// Worth is counted in hands won.
const POINT_WORTH = 0.05;
const MATCH_WORTH = 0.5;
/** For each card by which a choice departs from habit, so that noise alone does not pick it. */
const DEPARTURE_COST = 0.005;

/**
 * What a finished hand is worth to the seat on turn, after a `fine` for this turn. In a match that
 * is its lead over the best rival, and the result if the hand ends the match.
 */
function worth({ seat, standing, fines }: SeatView, table: Table, fine: number): number {
  if (!standing) return Number(!table[HELD + seat]) - fine * POINT_WORTH;
  const totals = standing.totals.map(
    (before, other) =>
      before +
      fines[other] +
      (other === seat ? fine : 0) +
      countHeld(table, other, ~KINGS) +
      countHeld(table, other, KINGS) * KING_POINTS,
  );
  const lead = Math.min(...totals.with(seat, Infinity)) - totals[seat];
  const endsMatch = Math.max(...totals) >= standing.target;
  return lead * POINT_WORTH + (endsMatch ? Math.sign(lead) * MATCH_WORTH : 0);
}

/**
 * Lists the ways to end the turn, and keeps the one that does best when the hand is played out over
 * many guesses at the unseen cards. Every choice meets the same guesses.
 */
export function* hardTurn(view: SeatView, random: Random): Task<Turn> {
  const { seat, rules, standing } = view;
  // Where Kings cost points, a player who holds cards back still lets those go.
  const freeKinds = rules.kingsFirst || standing ? KINGS : 0;
  const habit = { ...startTurn(view), plays: [] as Play[] };
  quickTurn(habit.table, seat, freeKinds, habit.plays);

  let choices = (yield* waysToEnd(view, habit))
    .map((turn) => ({
      turn,
      departure:
        count(turn.table[HELD + seat] ^ habit.table[HELD + seat]) +
        count(turn.table[PAIRS + seat] ^ habit.table[PAIRS + seat]),
      fine: rules.kingsFirst ? KING_FINE * countHeld(turn.table, seat, KINGS) : 0,
      score: 0,
    }))
    .sort((one, other) => one.departure - other.departure)
    .slice(0, MOST_CHOICES);

  const readings = readPlayers(view);
  const unseen = unseenKinds(view);
  const table = habit.table.slice();
  let playouts = 0;
  while (choices.length > 1) {
    for (let spent = 0; spent < PLAYOUTS_A_ROUND; spent += choices.length) {
      const { hands, stock } = guessHands(view, readings, unseen, random);
      const free = readings.map(({ holds }, other) => (holds || other === seat ? freeKinds : ANY));
      for (const choice of choices) {
        table.set(choice.turn.table);
        hands.forEach((hand, other) => hand.forEach((kind) => give(table, other, kind)));
        playOut(table, seat, rules.drawAtEnd, { stock, free });
        choice.score += worth(view, table, choice.fine) - choice.departure * DEPARTURE_COST;
        if (++playouts % PLAYOUTS_A_PAUSE === 0) yield;
      }
    }
    choices.sort((one, other) => other.score - one.score);
    choices = choices.slice(0, Math.ceil(choices.length / 2));
  }
  return choices[0].turn;
}
