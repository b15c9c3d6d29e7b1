import { parseCard, type Card } from '../../../../core/cards.ts';
import { CORNERS, DRAW, splitMoves, type Move } from '../../../../core/rules.ts';
import { CROSS, solitaire, stateAfter, type SolitaireState } from '../../rules/rules.ts';
import type { Position } from '../../rules/position-code.ts';
import type { LessonName } from './titles.ts';

/** A position of a real deal, and cards that the player must get to lie in this order in one pile. */
export interface Lesson extends Position {
  readonly name: LessonName;
  readonly goal: readonly Card[];
  /** A card that must have gone home as well. */
  readonly home?: Card;
}

const lesson = (name: LessonName, deal: number, moves: string, goal: string): Lesson => ({
  name,
  deal,
  moves: splitMoves(moves),
  goal: goal.split(' ').flatMap((text) => parseCard(text) ?? []),
});

/** A newcomer's lessons, in their order. */
export const COURSE: readonly Lesson[] = [
  lesson('corners', 3740, '', 'AD 2D 3D'),
  lesson('build', 255, '', '9D 8S 7C'),
  { ...lesson('wrap', 674, 'd', 'KC'), home: parseCard('AH') },
  lesson('space', 19, 'n1 d tw', 'JC TS 9C'),
  lesson('bury', 7, 'd tw d t1 d te d', '2S'),
  lesson('dig', 266, 'e1 d te d d d d d d t2', 'AD 2D'),
];

const TO_AN_ENDING =
  'd d t1 d tw sw d tw d ts es d d d d tn se sn en we ws wc sc ec d te d t2 cs ec d t1 ce sc d ts ws d t1 cw ec d d d d d d d te we d d d t3 e3 e3 cw d d d t1 d d t1 d ts d d d d d d d d ts wc d cs cw ce we tw cw ec ew cw d d wc we ce d d tn d t2 e2 e2 sc se ce sc s2 ws w2 ew d t3 s3 s3 d tn d n2 n2 t4 w4 e4 c4 tw tn tc te tn tc t2 tw tw ec te tc ec tc te ts te te tw t3 t1 n1 n3 cn c3 c3 e3 te t2 e2 e2 ts';

/** With those that are reached only from a habit. */
export const LESSONS: readonly Lesson[] = [
  ...COURSE,
  lesson('idle', 163, 'sw d ts ns d d', 'AC'),
  lesson('haste', 3390, 's1 wn d te d tw d d d ts d d tn d d d d d d d tc d d t2 n2', '3H 2C'),
  lesson('ending', 20, TO_AN_ENDING, '4S 5S'),
];

export const isMet = ({ goal, home }: Lesson, state: SolitaireState): boolean =>
  [...CROSS, ...CORNERS].some((name) => `,${state[name].join()},`.includes(`,${goal.join()},`)) &&
  (home === undefined || CORNERS.some((name) => state[name].includes(home)));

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
