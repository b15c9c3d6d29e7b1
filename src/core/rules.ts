import { lastOf } from './arrays.ts';
import type { Card } from './cards.ts';

/** Move text: where from, then where to (`tn`, `7Hn`), or one letter (`d`, `p`). */
export type Move = string;

/** A pile's cards, bottom first. */
export type Pile = readonly Card[];

export const CORNERS = ['1', '2', '3', '4'] as const;
export const STOCK = 'd';
export const DRAW: Move = 'd';

export interface Played<State> {
  /** The move as the log keeps it, with any shorthand spelled out. */
  readonly move: Move;
  readonly state: State;
}

export interface Refused<Reason extends string = string> {
  readonly refused: Reason;
}

/** All that the log, the saves and the table need to know of a game. */
export interface Rules<State, Reason extends string = string> {
  /** Every legal move. Among those from one place, the one a tap should make comes first. */
  legalMoves(state: State): Move[];
  /** Accepts any text: what is not a legal move is refused with the reason. */
  play(state: State, move: string): Played<State> | Refused<Reason>;
}

export const topOf = (pile: Pile): Card | undefined => lastOf(pile);
export const isCorner = (name: string): boolean => (CORNERS as readonly string[]).includes(name);

export const sourceOf = (move: Move): string => (move.length > 1 ? move.slice(0, -1) : move);
export const targetOf = (move: Move): string => move.slice(-1);

export const splitMoves = (text: string): Move[] => text.match(/\S+/g) ?? [];
