import type { Card } from '../../../../core/cards.ts';
import type { Log } from '../../../../core/log.ts';
import { isCorner, targetOf, topOf } from '../../../../core/rules.ts';
import { CROSS, solitaire, stateAfter, type SolitaireState } from '../../rules/rules.ts';

/** The cards that go home if every one that will go is sent. */
function hastyCards(state: SolitaireState): Card[] {
  const move = solitaire.legalMoves(state).find((each) => isCorner(targetOf(each)));
  if (!move) return [];
  const next = stateAfter(state, move);
  return [topOf(next[targetOf(move) as keyof SolitaireState]) ?? 0, ...hastyCards(next)];
}

/**
 * What a solved puzzle turned on: the cards that could have gone home at once, and were built on
 * instead. There is always one, since sending them all home is proven to lose.
 */
export function keyCards({ steps }: Log<SolitaireState>): Card[] {
  const builtOn = steps.slice(1).flatMap(({ move, state }) => {
    const pile = CROSS.find((name) => name === targetOf(move));
    return pile ? state[pile].slice(-2, -1) : [];
  });
  return hastyCards(steps[0].state).filter((card) => builtOn.includes(card));
}
