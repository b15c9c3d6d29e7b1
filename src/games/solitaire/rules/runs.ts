// Moving several cards of a cross pile at once, by the single moves that the rules allow.
import { topOf, type Move } from '../../../core/rules.ts';
import { CROSS, buildsOn, type SolitaireState } from './rules.ts';

type CrossPile = (typeof CROSS)[number];

/** The uppermost `count` cards of one cross pile, and the cross pile that they are to lie on. */
export interface Run {
  readonly from: CrossPile;
  readonly to: CrossPile;
  readonly count: number;
}

/** `impossible` is proven. `tooLong` says only that the search gave up. */
export type Way = readonly Move[] | 'impossible' | 'tooLong';

/** The search runs within an input's frame, so it stops after this many arrangements. */
const BUDGET = 6000;

const isCross = (name: string): name is CrossPile => (CROSS as readonly string[]).includes(name);

/**
 * The run that is meant by taking `held` cards from one pile to another. A space takes just those.
 * A card takes the run that fits it, since a finger easily lands on the wrong tab.
 */
export function runFor(state: SolitaireState, from: string, to: string, held = 1): Run | undefined {
  if (!isCross(from) || !isCross(to) || from === to) return undefined;
  const under = topOf(state[to]);
  const fitting = state[from].flatMap((card, index, { length }) =>
    under === undefined || buildsOn(card, under) ? [length - index] : [],
  );
  const [count] = fitting.sort((one, other) => Math.abs(one - held) - Math.abs(other - held));
  return count > 1 ? { from, to, count } : undefined;
}

/** The cross as text, which is its own key: a character for each card, and a comma between piles. */
type Cross = string;
const FIRST_CODE = 65;

type Write = (piles: string[]) => Cross;
const inPlace: Write = (piles) => piles.join();
const inAnyOrder: Write = (piles) => piles.sort().join();

const pilesOf = (state: SolitaireState): string[] =>
  CROSS.map((name) => String.fromCharCode(...state[name].map((card) => card + FIRST_CODE)));

const topCard = (pile: string): number => pile.charCodeAt(pile.length - 1) - FIRST_CODE;

/** How the search reached each arrangement: from which, and by what move. Its start has no entry. */
type Reached = Map<Cross, { readonly before: Cross; readonly move: Move } | undefined>;

/** Searches one move further from each of `edge`, and returns what is new. */
function widen(edge: readonly Cross[], reached: Reached, write: Write): Cross[] {
  const found: Cross[] = [];
  for (const before of edge) {
    const piles = before.split(',');
    const tops = piles.map(topCard);
    for (let from = 0; from < piles.length; from++) {
      for (let to = 0; piles[from] && to < piles.length; to++) {
        if (to === from || (piles[to] && !buildsOn(tops[from], tops[to]))) continue;
        const moved = [...piles];
        moved[from] = piles[from].slice(0, -1);
        moved[to] += piles[from].slice(-1);
        const after = write(moved);
        if (reached.has(after)) continue;
        reached.set(after, { before, move: CROSS[from] + CROSS[to] });
        found.push(after);
      }
    }
  }
  return found;
}

/** The moves that led to an arrangement, the last first. */
function movesBack(reached: Reached, cross: Cross): Move[] {
  const moves: Move[] = [];
  for (let step = reached.get(cross); step; step = reached.get(step.before)) moves.push(step.move);
  return moves;
}

/** Every move within the cross can be reversed, so the search works from both ends until they meet. */
function search(ends: readonly SolitaireState[], write: Write, budget: number): Way {
  const [ahead, behind] = ends
    .map((state) => write(pilesOf(state)))
    .map((cross) => ({
      edge: [cross],
      reached: new Map([[cross, undefined]]),
    }));
  if (ahead.edge[0] === behind.edge[0]) return [];
  while (ahead.reached.size + behind.reached.size < budget) {
    const [side, other] =
      ahead.edge.length <= behind.edge.length ? [ahead, behind] : [behind, ahead];
    side.edge = widen(side.edge, side.reached, write);
    if (!side.edge.length) return 'impossible';
    const meeting = side.edge.find((cross) => other.reached.has(cross));
    if (meeting === undefined) continue;
    const reversed = movesBack(behind.reached, meeting).map((move) => move[1] + move[0]);
    return [...movesBack(ahead.reached, meeting).reverse(), ...reversed];
  }
  return 'tooLong';
}

/** The fewest moves within the cross that carry a run over, and leave all else as it was. */
export function wayFor(state: SolitaireState, { from, to, count }: Run, budget = BUDGET): Way {
  const left = state[from].slice(0, -count);
  const goal = { ...state, [from]: left, [to]: [...state[to], ...state[from].slice(-count)] };
  // With the piles in any order there are far fewer arrangements, so most refusals are quick.
  const roughly = search([state, goal], inAnyOrder, budget);
  return typeof roughly === 'string' ? roughly : search([state, goal], inPlace, budget);
}
