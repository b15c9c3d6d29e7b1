import type { Grade } from '../../rules/grades.ts';
import { readPosition, type Position } from '../../rules/position-code.ts';
import list from './list.json' with { type: 'json' };

/** Each puzzle's position as a link writes it, and how narrow its way is. They rise in that order. */
const LIST: [code: string, narrowness: number][] = Object.entries(list);

export const PUZZLE_COUNT = LIST.length;

/** Puzzles are numbered from 1. */
export function puzzleAt(number: number): Position {
  const position = readPosition(LIST[number - 1][0]);
  if ('fault' in position) throw new Error(`Puzzle ${number} cannot be read: ${position.fault}`);
  return position;
}

export const dealOfPuzzle = (number: number): number => Number(LIST[number - 1][0].split('-')[1]);

/** The narrowness, in bits, at which a puzzle becomes Medium and then Hard. */
const MEDIUM_FROM = 2;
const HARD_FROM = 5;

export function gradeOfPuzzle(number: number): Grade {
  const [, narrowness] = LIST[number - 1];
  return narrowness < MEDIUM_FROM ? 'easy' : narrowness < HARD_FROM ? 'medium' : 'hard';
}
