import { describe, expect, it } from 'vitest';
import { complete } from '../../../../../src/core/task.ts';
import {
  LESSONS,
  isMet,
  wayTo,
} from '../../../../../src/games/solitaire/features/lessons/lessons.ts';
import { tapMove } from '../../../../../src/games/solitaire/rules/auto-moves.ts';
import { solitaire, stateAfter } from '../../../../../src/games/solitaire/rules/rules.ts';
import { solve } from '../../../../../src/games/solitaire/search/solver.ts';
import { positionOf } from '../../../../support/solitaire-session.js';

const startOf = ({ deal, moves }) => positionOf(deal, moves);
const named = (name) => LESSONS.find((lesson) => lesson.name === name);

describe.each(LESSONS)('the lesson $name', (lesson) => {
  it('can be done by taps alone, and leaves a game that can be won', () => {
    let state = startOf(lesson);
    expect(isMet(lesson, state)).toBe(false);
    for (const move of wayTo(lesson, state)) state = stateAfter(state, tapMove(state, move[0]));
    expect(isMet(lesson, state)).toBe(true);
    expect(complete(solve(state)).verdict).toBe('won');
  });
});

it('each lesson needs its idea', () => {
  const ways = LESSONS.map((lesson) => wayTo(lesson, startOf(lesson)).join(' '));
  expect(ways).toEqual([
    's1 w1 n1',
    'cs ns',
    'n1 tn',
    'wn we ne',
    'nc tn',
    'wn cs tw tc t2',
    'tn t1',
    'tn',
    'se s2 ts tw t4',
  ]);
  const wastePlays = (name) =>
    solitaire.legalMoves(startOf(named(name))).filter((move) => move[0] === 't');
  expect(['wrap', 'bury', 'dig'].map(wastePlays)).toEqual([['tn'], [], []]);
});

it.each([
  ['wrap', 'tn'],
  ['haste', 'nf'],
])('in %s, the way is known to be closed by %s', (name, move) => {
  const lesson = named(name);
  expect(wayTo(lesson, stateAfter(startOf(lesson), move))).toBeUndefined();
});
