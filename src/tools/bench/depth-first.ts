import { DECK_SIZE, SUITS, rankOf, suitOf, type Card } from '../../core/cards.ts';
import { IN_PLAY, buildsOn, dealSolitaire } from '../../games/solitaire/rules/rules.ts';
import { PILES } from '../../games/solitaire/search/crowding.ts';
import { EMPTY, NONE } from '../../games/solitaire/search/stacks.ts';
import { RecordSet } from '../../games/solitaire/search/record-set.ts';

const UNDER = 0;
const TOP = 1;
/** A position is its five piles, the waste, then these. */
const WASTE = PILES;
const LEFT = 6;
const HOME = 7;

/**
 * The benchmark's baseline: depth-first search with a table of the positions seen, which always
 * plays home when it can. Returns whether it finds a win.
 */
export function depthFirst(deal: number, budget: number): boolean {
  const state = dealSolitaire(deal);
  const stacks = new RecordSet(TOP + 1, TOP + 1);
  stacks.internPair(NONE, NONE);
  const seen = new RecordSet(LEFT + 1, LEFT + 1);
  const stackOf = (cards: readonly Card[]) =>
    cards.reduce((under, card) => stacks.internPair(under, card), EMPTY);
  const start = [...IN_PLAY.map((name) => stackOf(state[name])), state.d.length];
  const todo = [{ position: [...start, ...Array<number>(SUITS).fill(0)], home: 0 }];

  while (todo.length && seen.size < budget) {
    const { position, home } = todo.pop()!;
    if (home === DECK_SIZE) return true;
    for (let field = 0; field <= LEFT; field++) seen.key[field] = position[field];
    seen.key.subarray(0, PILES).sort();
    const fresh = seen.size;
    if (seen.intern() !== fresh) continue;

    const tops = IN_PLAY.map((_, place) => stacks.get(position[place], TOP));
    const branch = (from: number, sent = 0): number[] => {
      const next = position.slice();
      next[from] = from === LEFT ? position[LEFT] - 1 : stacks.get(position[from], UNDER);
      todo.push({ position: next, home: home + sent });
      return next;
    };
    const due = tops.findIndex(
      (card) => card >= 0 && position[HOME + suitOf(card)] === rankOf(card),
    );
    if (due >= 0) {
      branch(due, 1)[HOME + suitOf(tops[due])]++;
      continue;
    }
    // The last one added is tried first: the waste's card, then the cross, then the stock.
    if (position[LEFT]) {
      branch(LEFT)[WASTE] = stacks.internPair(position[WASTE], state.d[position[LEFT] - 1]);
    }
    tops.forEach((card, from) => {
      for (let to = 0; to < PILES && card !== NONE; to++) {
        if (tops[to] === NONE ? to === tops.indexOf(NONE) : buildsOn(card, tops[to])) {
          branch(from)[to] = stacks.internPair(position[to], card);
        }
      }
    });
  }
  return false;
}
