import { splitMoves } from '../../../../core/rules.ts';
import { Match } from '../../rules/match.ts';
import type { Setup } from '../../rules/record.ts';
import list from './list.json' with { type: 'json' };

/** What each of the first puzzles teaches. */
export const LESSONS = ['build', 'king', 'pile', 'bridge', 'high'] as const;

export interface Puzzle {
  readonly deal: number;
  readonly players: number;
  /** From the deal to the turn in question, with its draw. */
  readonly moves: string;
  /** The fewest plays that go out. */
  readonly plays: number;
}

export const PUZZLES: readonly Puzzle[] = list;

/** From this many plays on, a puzzle is Medium, and is lost by playing whatever fits first. */
export const MEDIUM_FROM = 6;
const HARD_FROM = 9;

/** Puzzles are numbered from 1. */
export function gradeOfPuzzle(number: number): 'first' | 'easy' | 'medium' | 'hard' {
  const { plays } = PUZZLES[number - 1];
  if (number <= LESSONS.length) return 'first';
  return plays < MEDIUM_FROM ? 'easy' : plays < HARD_FROM ? 'medium' : 'hard';
}

/** A hand under the standard rules, as it is dealt. */
export function dealHand(deal: number, players: number): Match {
  const seats = Array.from({ length: players }, () => ({ name: '' }));
  const setup: Setup = { seats, target: 25, kingsFirst: false, drawAtEnd: false };
  return Match.deal(setup, deal);
}

export function handOf({ deal, players, moves }: Puzzle): Match {
  const hand = dealHand(deal, players).after(splitMoves(moves));
  if (!hand) throw new Error(`The puzzle of deal ${deal} has a move that cannot be played`);
  return hand;
}
