import type { SeatView } from '../rules/view.ts';
import {
  HELD,
  KINGS,
  afterPlay,
  holdsPlayable,
  packTable,
  playsOf,
  type Play,
  type Table,
} from './table.ts';

/** Some plays from the view's position, and the table that they leave. */
export interface Turn {
  readonly table: Table;
  readonly plays: readonly Play[];
}

export const startTurn = ({ piles, seat, hand }: SeatView): Turn => ({
  table: packTable(piles, seat, hand),
  plays: [],
});

export const goesOut = ({ seat }: SeatView, { table }: Turn): boolean => !table[HELD + seat];

export const nextPlays = (view: SeatView, turn: Turn): Play[] =>
  goesOut(view, turn) ? [] : playsOf(turn.table, view.seat, view.rules.kingsFirst);

export const extend = ({ seat }: SeatView, { table, plays }: Turn, play: Play): Turn => ({
  table: afterPlay(table, seat, play),
  plays: [...plays, play],
});

/** Whether a card has left the hand in this turn. */
export const hasLaid = ({ laid }: SeatView, { plays }: Turn): boolean =>
  laid || plays.some(({ side }) => !side);

/** Whether the rules let a turn that has plays left end here. */
export function mayStop(view: SeatView, { table, plays }: Turn): boolean {
  const { rules, seat, played, passes, handSizes } = view;
  if (rules.kingsFirst && !rules.scored && table[HELD + seat] & KINGS) return false;
  if (rules.mustPlay && holdsPlayable(table, seat)) return false;
  return played || plays.length > 0 || passes < handSizes.length;
}

/** Makes the first play that it notices until it notices none. Normal notices all. */
export function greedyTurn(view: SeatView, notices: (play: Play) => boolean = () => true): Turn {
  for (let turn = startTurn(view); ;) {
    const plays = nextPlays(view, turn);
    const play = plays.find(notices) ?? (mayStop(view, turn) ? undefined : plays[0]);
    if (!play) return turn;
    turn = extend(view, turn, play);
  }
}
