import type { SeatView } from '../rules/view.ts';
import {
  HELD,
  KINGS,
  afterPlay,
  holdsPlayable,
  packPosition,
  playsOf,
  type Play,
  type Position,
} from './position.ts';

/** Some plays from the view's position, and the position that they leave. */
export interface Turn {
  readonly position: Position;
  readonly plays: readonly Play[];
}

export const startTurn = ({ piles, seat, hand }: SeatView): Turn => ({
  position: packPosition(piles, seat, hand),
  plays: [],
});

export const goesOut = ({ seat }: SeatView, { position }: Turn): boolean => !position[HELD + seat];

export const nextPlays = (view: SeatView, turn: Turn): Play[] =>
  goesOut(view, turn) ? [] : playsOf(turn.position, view.seat, view.rules.kingsFirst);

export const extend = ({ seat }: SeatView, { position, plays }: Turn, play: Play): Turn => ({
  position: afterPlay(position, seat, play),
  plays: [...plays, play],
});

/** Whether a card has left the hand in this turn. */
export const hasLaid = ({ laid }: SeatView, { plays }: Turn): boolean =>
  laid || plays.some(({ side }) => !side);

/** Whether the rules let a turn that has plays left end here. */
export function mayStop(view: SeatView, { position, plays }: Turn): boolean {
  const { rules, seat, played, passes, handSizes } = view;
  if (rules.kingsFirst && !rules.scored && position[HELD + seat] & KINGS) return false;
  if (rules.mustPlay && holdsPlayable(position, seat)) return false;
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
