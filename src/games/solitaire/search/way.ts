// The single moves by which a run gets from one cross pile to another.
import type { Card } from '../../../core/cards.ts';
import type { Move } from '../../../core/rules.ts';
import { CROSS, buildsOn, type SolitaireState } from '../rules/rules.ts';
import type { Run } from '../rules/runs.ts';
import { RecordSet } from './record-set.ts';

/** `impossible` is proven. `tooLong` says only that the search gave up. */
export type Way = readonly Move[] | 'impossible' | 'tooLong';

/** The search runs within an input's frame, so it stops after this many arrangements. */
const BUDGET = 12_000;

// A pile is a card on a shorter pile.
const EMPTY = 0;
const UNDER = 0;
const TOP = 1;
// An arrangement's fields, after its piles. The first two arrangements are the start and the goal.
const PLACES = CROSS.length;
const BEFORE = PLACES;
const MOVE = PLACES + 1;
/** The one of those two that it was reached from. */
const ROOT = PLACES + 2;
const START = 0;
const GOAL = 1;

/** Every move within the cross can be reversed, so the search works from both ends until they meet. */
class WaySearch {
  private readonly piles = new RecordSet(TOP + 1, TOP + 1);
  private readonly seen = new RecordSet(PLACES, ROOT + 1);
  private way?: Move[];

  /** In any order, arrangements count as one if they have the same piles, and the moves mean nothing. */
  constructor(private readonly inAnyOrder: boolean) {
    this.piles.internPair(-1, -1);
  }

  run(ends: readonly SolitaireState[], budget: number): Way {
    const { piles, seen } = this;
    const lay = (under: number, card: Card): number => piles.internPair(under, card);
    const edges = ends.map((state) => {
      seen.key.set(CROSS.map((name) => state[name].reduce(lay, EMPTY)));
      return [this.store()];
    });
    if (seen.size === 1) return [];
    seen.set(GOAL, ROOT, GOAL);
    while (seen.size < budget) {
      const root = edges[START].length <= edges[GOAL].length ? START : GOAL;
      const found: number[] = [];
      for (const arrangement of edges[root]) {
        this.widen(arrangement, found);
        if (this.way) return this.way;
        if (seen.size >= budget) return 'tooLong';
      }
      if (!found.length) return 'impossible';
      edges[root] = found;
    }
    return 'tooLong';
  }

  private store(): number {
    if (this.inAnyOrder) this.seen.key.sort();
    return this.seen.intern();
  }

  /** Tries each move from an arrangement, and adds what is new to `found`. */
  private widen(before: number, found: number[]): void {
    const { piles, seen } = this;
    const root = seen.get(before, ROOT);
    for (let move = 0; move < PLACES * PLACES; move++) {
      const from = Math.floor(move / PLACES);
      const to = move % PLACES;
      const source = seen.get(before, from);
      const target = seen.get(before, to);
      const card = piles.get(source, TOP);
      if (source === EMPTY || (target !== EMPTY && !buildsOn(card, piles.get(target, TOP))))
        continue;
      for (let place = 0; place < PLACES; place++) seen.key[place] = seen.get(before, place);
      seen.key[from] = piles.get(source, UNDER);
      seen.key[to] = piles.internPair(target, card);
      const fresh = seen.size;
      const after = this.store();
      if (after === fresh) {
        seen.set(after, BEFORE, before);
        seen.set(after, MOVE, move);
        seen.set(after, ROOT, root);
        found.push(after);
      } else if (seen.get(after, ROOT) !== root) {
        const way = [...this.movesTo(before), moveText(move), ...reversed(this.movesTo(after))];
        this.way = root === START ? way : reversed(way);
        return;
      }
    }
  }

  private movesTo(arrangement: number): Move[] {
    const { seen } = this;
    if (arrangement <= GOAL) return [];
    return [...this.movesTo(seen.get(arrangement, BEFORE)), moveText(seen.get(arrangement, MOVE))];
  }
}

const moveText = (move: number): Move => CROSS[Math.floor(move / PLACES)] + CROSS[move % PLACES];
const reversed = (moves: readonly Move[]): Move[] => moves.map(([from, to]) => to + from).reverse();

/** The fewest moves within the cross that carry a run over, and leave all else as it was. */
export function wayFor(state: SolitaireState, { from, to, count }: Run, budget = BUDGET): Way {
  const left = state[from].slice(0, -count);
  const goal = { ...state, [from]: left, [to]: [...state[to], ...state[from].slice(-count)] };
  // With the piles in any order there are far fewer arrangements, so most refusals are quick.
  const roughly = new WaySearch(true).run([state, goal], budget);
  return typeof roughly === 'string' ? roughly : new WaySearch(false).run([state, goal], budget);
}
