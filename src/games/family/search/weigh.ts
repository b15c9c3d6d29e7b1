import type { Random } from '../../../core/shuffle.ts';
import type { Task } from '../../../core/task.ts';
import { IDLE_FEE, KING_FINE } from '../rules/rules.ts';
import type { SeatView } from '../rules/view.ts';
import { AS_NORMAL, CAREFUL, IDLE, playOut, type Habit } from './playout.ts';
import { guessHands, unseenKinds, type Reading } from './reading.ts';
import { KINGS, countHeld, give } from './position.ts';
import { hasLaid, type Turn } from './turn.ts';
import { judgeFor } from './worth.ts';

const MOST_RIVALS = 12;
/** Each round halves the rivals and doubles the guesses, so a turn has at most 1,584 playouts. */
const FIRST_GUESSES = 16;
const MOST_GUESSES = 256;
const PLAYOUTS_A_PAUSE = 150;

/** How a bot means to play the rest of the hand, and the ways in which it might end this turn. */
export interface Choice {
  readonly habit: Habit;
  /** The habit's own comes first. */
  readonly ways: readonly Turn[];
  /** In standard errors, the lead that a rival needs, so that luck alone seldom displaces habit. */
  readonly clearLead: number;
}

export const kingsCost = ({ rules, standing }: SeatView): boolean =>
  rules.kingsFirst || standing !== undefined;

/** How someone plays who holds cards back, but not at a price. */
export const carefulHabit = (view: SeatView): Habit =>
  view.rules.mustPlay
    ? AS_NORMAL
    : {
        style: kingsCost(view) ? CAREFUL | KINGS : CAREFUL,
        thrifty: view.rules.scoring === 'chips',
      };

/** Chooses a way to end the turn, by playing the hand out after each over the same guesses. */
export function* weigh(
  view: SeatView,
  readings: Reading[],
  { habit, ways: [usual, ...others], clearLead }: Choice,
  random: Random,
): Task<Turn> {
  const { seat, rules } = view;
  const { drawAtEnd } = rules;
  const chips = rules.scoring === 'chips';
  const unseen = unseenKinds(view);
  const judge = judgeFor(view);
  const careful = carefulHabit(view);
  const habitOf = ({ holds, plays }: Reading, other: number): Habit => {
    if (other === seat) return habit;
    if (!holds || rules.mustPlay) return AS_NORMAL;
    return plays ? careful : { style: IDLE };
  };
  let rivals = others.slice(0, MOST_RIVALS).map((turn) => ({ turn, lead: 0, squares: 0 }));
  let playouts = 0;

  for (let guesses = FIRST_GUESSES; rivals.length && guesses <= MOST_GUESSES; guesses *= 2) {
    for (let guess = 0; guess < guesses; guess++) {
      const { hands, stock } = guessHands(view, readings, unseen, random);
      const habits = readings.map(habitOf);
      const outcome = (turn: Turn): number => {
        const position = turn.position.slice();
        hands.forEach((hand, other) => hand.forEach((kind) => give(position, other, kind)));
        const paid = hands.map(() => 0);
        if (rules.kingsFirst) paid[seat] += KING_FINE * countHeld(position, seat, KINGS);
        if (chips && !hasLaid(view, turn)) paid[seat] += IDLE_FEE;
        const passes = view.played || turn.plays.length || stock.length ? 0 : view.passes + 1;
        const world = { stock, habits, drawAtEnd, fees: chips ? paid : undefined };
        return judge(position, playOut(position, seat, passes, world), paid);
      };
      const toBeat = outcome(usual);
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
  return rivals.find(({ lead, squares }) => lead > clearLead * Math.sqrt(squares))?.turn ?? usual;
}
