import { RANKS } from '../../../../core/cards.ts';
import type { Task } from '../../../../core/task.ts';
import { CROSS } from '../../rules/rules.ts';
import { HOME, TURN, type Step } from '../line.ts';
import { NONE } from '../stacks.ts';
import type { Arrangement, Cluster } from './clusters.ts';
import type { DeepSearch } from './deep-search.ts';
import { SAME_ORDER, type Orders } from './orders.ts';
import { missing, type Cross, type Outline } from './outline.ts';
import { rearrange, takeBack, type Earlier } from './take-back.ts';

// A deep search finds which cards to play, but not how to arrange the cross for them. That is worked
// out backwards from the win, since only then is it known which suits had to be where.

const clusterOf = ({ bundles, clusters }: DeepSearch, bundle: number): Cluster =>
  clusters.all[bundles.cluster(bundle)];

const outlineOf = (
  { bundles, piles }: DeepSearch,
  bundle: number,
  labelled: Arrangement,
): Outline => ({
  piles: labelled.map((pile) => piles.cards(pile)),
  orders: Array.from({ length: RANKS }, (_, rank) => bundles.orders(bundle, rank)),
});

function holds(search: DeepSearch, bundle: number, cross: Cross): boolean {
  const arrangement = cross.map((pile) => search.piles.of(pile));
  return search.clusters
    .membersLike(arrangement, clusterOf(search, bundle))
    .some((member) => !missing(cross, outlineOf(search, bundle, member)));
}

/** Takes back the move that led to a bundle, and whatever moves within the cross came after it. */
function* stepBack(search: DeepSearch, bundle: number, cross: Cross): Task<Earlier> {
  const { bundles, situations } = search;
  const card = bundles.card(bundle);
  if (card === NONE) return { cross, steps: [{ card: 0, onto: TURN }] };
  const parent = bundles.parent(bundle);
  const [before, after] = [bundles.situation(parent), bundles.situation(bundle)];
  const wentHome = situations.corners(before) !== situations.corners(after);
  const fromWaste = situations.waste(before) !== situations.waste(after);
  if (wentHome && fromWaste) return { cross, steps: [{ card, onto: HOME }] };
  const fixed = outlineOf(search, parent, clusterOf(search, parent).fixed);
  return yield* rearrange(cross, fixed, search.budget, (later) =>
    takeBack(later, card, wentHome).find((earlier) => holds(search, parent, earlier.cross)),
  );
}

/** The cross is best rearranged when there is a reason to, which is after any turns of the stock. */
function afterTurns(shifts: readonly Step[], line: readonly Step[]): Step[] {
  const turns = line.findIndex(({ onto }) => onto !== TURN);
  return [...line.slice(0, turns), ...shifts, ...line.slice(turns)];
}

/** The steps from the search's start to a bundle in which it has won. */
export function* retrace(search: DeepSearch, won: number): Task<Step[]> {
  const { bundles } = search;
  let cross: Cross = CROSS.map(() => []);
  let line: Step[] = [];
  for (let later = won; ;) {
    // A bundle may hold this cross only because it took in another, which was reached another way.
    const bundle = bundles.forerunners(later).find((one) => holds(search, one, cross)) ?? later;
    later = bundles.parent(bundle);
    if (later === NONE) break;
    const earlier: Earlier = yield* stepBack(search, bundle, cross);
    const [step, ...shifts] = earlier.steps;
    line = [step, ...afterTurns(shifts, line)];
    cross = earlier.cross;
  }

  const start = {
    piles: CROSS.map((name) => search.state[name]),
    orders: Array<Orders>(RANKS).fill(SAME_ORDER),
  };
  const opening = yield* rearrange(cross, start, search.budget, (each) =>
    missing(each, start) ? undefined : { cross: each, steps: [] },
  );
  return afterTurns(opening.steps, line);
}
