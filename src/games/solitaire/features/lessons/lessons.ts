import { parseCard, type Card } from '../../../../core/cards.ts';
import { CORNERS, DRAW, splitMoves, type Move } from '../../../../core/rules.ts';
import { CROSS, solitaire, stateAfter, type SolitaireState } from '../../rules/rules.ts';
import type { Position } from '../../rules/position-code.ts';

/** A position of a real deal, and cards that the player must get to lie in this order in one pile. */
export interface Lesson extends Position {
  readonly name: 'corners' | 'build' | 'wrap' | 'space' | 'bury' | 'dig';
  readonly goal: readonly Card[];
}

const lesson = (name: Lesson['name'], deal: number, moves: string, goal: string): Lesson => ({
  name,
  deal,
  moves: splitMoves(moves),
  goal: goal.split(' ').flatMap((text) => parseCard(text) ?? []),
});

export const LESSONS: readonly Lesson[] = [
  lesson('corners', 3740, '', 'AD 2D 3D'),
  lesson('build', 255, '', '9D 8S 7C'),
  lesson('wrap', 3227, 'se d ts d', 'AH KS'),
  lesson('space', 19, 'n1 d tw', 'JC TS 9C'),
  lesson('bury', 7, 'd tw d t1 d te d', '2S'),
  lesson('dig', 266, 'e1 d te d d d d d d t2', 'AD 2D'),
];

export const isMet = ({ goal }: Lesson, state: SolitaireState): boolean =>
  [...CROSS, ...CORNERS].some((name) => `,${state[name].join()},`.includes(`,${goal.join()},`));

/** The shortest way to a lesson's goal without turning the stock, or undefined if there is none. */
export function wayTo(lesson: Lesson, start: SolitaireState): Move[] | undefined {
  const queue: [SolitaireState, Move[]][] = [[start, []]];
  const seen = new Set<string>();
  for (const [state, way] of queue) {
    if (isMet(lesson, state)) return way;
    for (const move of solitaire.legalMoves(state)) {
      const next = stateAfter(state, move);
      const key = [...CROSS.map((name) => next[name].join()).sort(), next.t.length].join('|');
      if (move === DRAW || seen.has(key)) continue;
      seen.add(key);
      queue.push([next, [...way, move]]);
    }
  }
  return undefined;
}
