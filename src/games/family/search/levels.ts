// The three levels that think. They differ in how much they are willing to hold back.
import type { Random } from '../../../core/shuffle.ts';
import type { Task } from '../../../core/task.ts';
import type { SeatView } from '../rules/view.ts';
import { wayOut, waysToEnd } from './endings.ts';
import { EAGER, IDLE, type Habit } from './playout.ts';
import { readPlayers, type Reading } from './reading.ts';
import { HELD, KINGS, countHeld, holdsPlayable } from './position.ts';
import { hasLaid, type Turn } from './turn.ts';
import { carefulHabit, kingsCost, weigh, type Choice } from './weigh.ts';

/** Sharp keeps a playable card only if it is left with no more than these. */
const SHARP_LIMIT = 7;

/** Holds back only within its habit's limit, and pays no fine or fee that it can avoid. */
function sociable(view: SeatView, habit: Habit & { limit: number }): Choice {
  const { seat, rules } = view;
  const accepts = (turn: Turn): boolean =>
    !(holdsPlayable(turn.position, seat) && countHeld(turn.position, seat) > habit.limit) &&
    !(rules.kingsFirst && turn.position[HELD + seat] & KINGS) &&
    !(rules.scoring === 'chips' && !hasLaid(view, turn));
  return { habit, ways: waysToEnd(view, habit, accepts), clearLead: 0.5 };
}

const keen = (view: SeatView): Choice => sociable(view, { style: EAGER, limit: 0 });

function sharp(view: SeatView): Choice {
  if (view.rules.mustPlay) return keen(view);
  const stillToDraw = Number(view.rules.drawAtEnd && view.stockSize > 0);
  return sociable(view, { ...carefulHabit(view), limit: SHARP_LIMIT - stillToDraw });
}

function hard(view: SeatView, readings: readonly Reading[]): Choice {
  if (view.rules.mustPlay) return keen(view);
  // Against a player who never plays, it is best to keep every card too, to block with.
  const facesIdler = readings.some(
    ({ holds, plays }, other) => other !== view.seat && holds && !plays,
  );
  const habit = facesIdler && !kingsCost(view) ? { style: IDLE } : carefulHabit(view);
  return { habit, ways: waysToEnd(view, habit), clearLead: 1.5 };
}

const LEVELS = { keen, sharp, hard };

/** Goes out if it can, and otherwise weighs the ways to end the turn that its level allows. */
export function* thoughtfulTurn(
  level: keyof typeof LEVELS,
  view: SeatView,
  random: Random,
): Task<Turn> {
  const out = yield* wayOut(view);
  if (out) return out;
  const readings = readPlayers(view);
  return yield* weigh(view, readings, LEVELS[level](view, readings), random);
}
