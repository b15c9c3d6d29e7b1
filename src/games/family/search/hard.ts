import { KING_FINE } from '../rules/rules.ts';
import { KING_POINTS } from '../rules/scoring.ts';
import type { SeatView } from '../rules/view.ts';
import type { Random } from '../../../core/shuffle.ts';
import type { Task } from '../../../core/task.ts';
import { wayOut, waysToEnd } from './endings.ts';
import { CAREFUL, GREEDY, IDLE, playOut } from './playout.ts';
import { guessHands, readPlayers, unseenKinds } from './reading.ts';
import { HELD, KINGS, countHeld, give, type Table } from './table.ts';
import type { Turn } from './turn.ts';

const MOST_RIVALS = 12;
/** Each round halves the rivals and doubles the guesses, so a turn has at most 1,584 playouts. */
const FIRST_GUESSES = 16;
const MOST_GUESSES = 256;
const PLAYOUTS_A_PAUSE = 150;
/** In standard errors, the lead that a rival needs, so that luck alone seldom displaces habit. */
const CLEAR_LEAD = 1.5;

// Worth is counted in hands won.
const POINT_WORTH = 0.05;
const MATCH_WORTH = 0.5;

/**
 * What a finished hand is worth to the seat on turn, after a `fine` for this turn. In a match that
 * is its lead over the best of the others, and the result if the hand ends the match.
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
 * Goes out if it can. Otherwise it sets its habit against rival ways to end the turn, by playing
 * the hand out after each over the same guesses at the unseen cards.
 */
export function* hardTurn(view: SeatView, random: Random): Task<Turn> {
  const out = yield* wayOut(view);
  if (out) return out;

  const { seat, rules, standing } = view;
  const readings = readPlayers(view);
  const unseen = unseenKinds(view);
  const kingsCost = rules.kingsFirst || standing;
  const careful = kingsCost ? CAREFUL | KINGS : CAREFUL;
  // Against a player who gives nothing away, every card shed is one fewer to block with.
  const facesIdler = readings.some(({ holds, plays }, other) => other !== seat && holds && !plays);
  const own = facesIdler && !kingsCost ? IDLE : careful;
  const [habit, ...others] = waysToEnd(view, own);
  let rivals = others.slice(0, MOST_RIVALS).map((turn) => ({ turn, lead: 0, squares: 0 }));
  let playouts = 0;

  for (let guesses = FIRST_GUESSES; rivals.length && guesses <= MOST_GUESSES; guesses *= 2) {
    for (let guess = 0; guess < guesses; guess++) {
      const { hands, stock } = guessHands(view, readings, unseen, random);
      const styles = readings.map(({ holds, plays }, other) =>
        other === seat ? own : !holds ? GREEDY : plays ? careful : IDLE,
      );
      const outcome = (turn: Turn): number => {
        const table = turn.table.slice();
        hands.forEach((hand, other) => hand.forEach((kind) => give(table, other, kind)));
        const fine = rules.kingsFirst ? KING_FINE * countHeld(table, seat, KINGS) : 0;
        const passes = view.played || turn.plays.length || stock.length ? 0 : view.passes + 1;
        playOut(table, seat, passes, { stock, styles, drawAtEnd: rules.drawAtEnd });
        return worth(view, table, fine);
      };
      const toBeat = outcome(habit);
      for (const rival of rivals) {
        const lead = outcome(rival.turn) - toBeat;
        rival.lead += lead;
        rival.squares += lead ** 2;
        if (++playouts % PLAYOUTS_A_PAUSE === 0) yield;
      }
    }
    rivals = rivals
      .sort((one, other) => other.lead - one.lead)
      .filter(({ lead }, place) => lead > 0 && place < rivals.length / 2);
  }
  return rivals.find(({ lead, squares }) => lead > CLEAR_LEAD * Math.sqrt(squares))?.turn ?? habit;
}
