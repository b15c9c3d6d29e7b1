import type { Card } from '../../../../core/cards.ts';
import { topOf } from '../../../../core/rules.ts';
import type { Task } from '../../../../core/task.ts';
import { buildsOn } from '../../rules/rules.ts';
import { HOME, SPACE, type Step } from '../line.ts';
import { Queue } from '../queue.ts';
import type { Budget } from './budget.ts';
import { missing, type Cross, type Outline } from './outline.ts';

/** How many moves are worth making to put one more card in place. */
const MOVES_PER_CARD = 4;
const TRIES_PER_PAUSE = 200;

/** A cross, and the steps that lead from it to a later one. */
export interface Earlier {
  readonly cross: Cross;
  readonly steps: readonly Step[];
}

const placesOf = (cross: Cross, card: Card): number[] =>
  [...cross.keys()].filter((place) => {
    const top = topOf(cross[place]);
    return top === undefined || buildsOn(card, top);
  });
const withCard = (cross: Cross, place: number, card: Card): Cross =>
  cross.map((pile, each) => (each === place ? [...pile, card] : pile));

/** Takes a pile's top card off. The step puts it back. */
function lift(cross: Cross, place: number): Earlier {
  const rest = cross[place].slice(0, -1);
  return {
    cross: cross.map((pile, each) => (each === place ? rest : pile)),
    steps: [{ card: cross[place][rest.length], onto: topOf(rest) ?? SPACE }],
  };
}

/** Each way of taking back the move by which a card went home, or came to the cross. */
export function takeBack(cross: Cross, card: Card, wentHome: boolean): Earlier[] {
  const steps = [{ card, onto: HOME }];
  if (wentHome)
    return placesOf(cross, card).map((place) => ({ cross: withCard(cross, place, card), steps }));
  const place = cross.findIndex((pile) => topOf(pile) === card);
  return place < 0 ? [] : [lift(cross, place)];
}

/** Takes back moves within the cross, heading for an outline, until `finish` has an answer. */
export function* rearrange(
  start: Cross,
  outline: Outline,
  budget: Budget,
  finish: (cross: Cross) => Earlier | undefined,
): Task<Earlier> {
  const tried: Earlier[] = [];
  const seen = new Set<string>();
  const queue = new Queue();
  const add = (cross: Cross, steps: readonly Step[]): void => {
    const key = cross.map(String).sort().join('|');
    if (seen.has(key)) return;
    budget.spend();
    seen.add(key);
    queue.push(tried.length, steps.length + MOVES_PER_CARD * missing(cross, outline));
    tried.push({ cross, steps });
  };
  add(start, []);
  for (let tries = 1; queue.size; tries++) {
    const { cross, steps } = tried[queue.pop()];
    const found = finish(cross);
    if (found) return { cross: found.cross, steps: [...found.steps, ...steps] };
    cross.forEach((pile, from) => {
      if (!pile.length) return;
      const lifted = lift(cross, from);
      const { card } = lifted.steps[0];
      for (const to of placesOf(lifted.cross, card))
        add(withCard(lifted.cross, to, card), [...lifted.steps, ...steps]);
    });
    if (tries % TRIES_PER_PAUSE === 0) yield;
  }
  throw new Error('The search counted on an arrangement that is out of reach');
}
