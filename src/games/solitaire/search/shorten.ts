import { DECK_SIZE, SUITS, rankOf, suitOf } from '../../../core/cards.ts';
import { IN_PLAY, buildsOn, homeCount, type SolitaireState } from '../rules/rules.ts';
import type { Task } from '../../../core/task.ts';
import { PILES } from './crowding.ts';
import { HOME, SPACE, TURN, type Step } from './line.ts';

const REPLAYS_PER_PAUSE = 50;

/**
 * Follows a plan as far as it makes sense: a card that is already in place stays, one whose place
 * is taken goes to another, and one that will not be built on goes home at once. Returns the steps
 * really made, if they win.
 */
function follow(state: SolitaireState, plan: readonly Step[]): Step[] | undefined {
  const piles = IN_PLAY.map((name) => [...state[name]]);
  const cross = piles.slice(0, PILES);
  const home = Array.from({ length: SUITS }, (_, suit) => homeCount(state, suit));
  const neededUntil = new Int16Array(TURN + 1).fill(-1);
  plan.forEach(({ onto }, index) => (neededUntil[onto] = index));
  const topOr = (pile: number[]): number => (pile.length ? pile[pile.length - 1] : SPACE);
  const steps: Step[] = [];
  let left = state.d.length;

  for (let index = 0; ; index++) {
    for (let from = 0; from < piles.length; from++) {
      const card = topOr(piles[from]);
      if (card >= DECK_SIZE || home[suitOf(card)] !== rankOf(card)) continue;
      const due = plan[index]?.card === card && plan[index].onto === HOME;
      if (neededUntil[card] >= index && !due) continue;
      piles[from].pop();
      home[suitOf(card)]++;
      steps.push({ card, onto: HOME });
      from = -1;
    }
    if (index === plan.length) return steps;

    const { card, onto } = plan[index];
    if (onto === TURN) {
      piles[PILES].push(state.d[--left]);
      steps.push(plan[index]);
    } else if (home[suitOf(card)] <= rankOf(card)) {
      const source = piles.find((pile) => topOr(pile) === card);
      if (!source || onto === HOME) return;
      source.pop();
      const target =
        cross.find((pile) => pile === source && topOr(pile) === onto) ??
        cross.find((pile) => topOr(pile) === onto) ??
        cross.find((pile) => pile.length && buildsOn(card, topOr(pile))) ??
        cross.find((pile) => !pile.length);
      if (!target) return;
      if (target !== source) steps.push({ card, onto: topOr(target) });
      target.push(card);
    }
  }
}

/** Shortens a winning line, by leaving out moves onto the cross for as long as it still wins. */
export function* shorten(state: SolitaireState, line: Step[]): Task<Step[]> {
  let best = follow(state, line) ?? line;
  let replays = 0;
  for (let before = Infinity; best.length < before;) {
    before = best.length;
    for (let first = best.length; first--;) {
      for (let last = first; best[last]?.onto <= SPACE; last++) {
        const shorter = follow(state, [...best.slice(0, first), ...best.slice(last + 1)]);
        if (shorter) best = shorter;
        if (++replays % REPLAYS_PER_PAUSE === 0) yield;
      }
    }
  }
  return best;
}
