import type { Card } from '../../core/cards.ts';
import { sourceOf, targetOf, type Move } from '../../core/rules.ts';
import type { ScenePile } from '../../core/scene.ts';
import { liftedIds, type Lift } from './lift.ts';

/** What the table draws attention to. */
export interface Marks {
  readonly hint?: Move;
  readonly mistake?: Move;
  readonly playable?: readonly string[];
  readonly recent?: readonly string[];
  /** The cards that the corners are waiting for. */
  readonly wanted?: readonly Card[];
  /** The viewer's hand is the one to play. */
  readonly onTurn?: boolean;
}

/** While something is lifted, only it and its targets are marked. */
export function markOf(name: string, marks: Marks, lift?: Lift): string | undefined {
  if (lift) {
    if (name === lift.from) return 'lifted';
    if (!lift.moves.includes(lift.from + name)) return undefined;
    return name === lift.over ? 'over' : 'target';
  }
  const { hint, mistake, playable, recent } = marks;
  if (hint && (name === sourceOf(hint) || name === targetOf(hint))) return 'hint';
  if (mistake && name === sourceOf(mistake)) return 'mistake';
  if (playable?.includes(name)) return 'playable';
  return recent?.includes(name) ? 'recent' : undefined;
}

/** Puts a pile's mark on the cards that would move, or on the one that they would land on. */
export function markCards(
  pile: ScenePile,
  elements: readonly Element[],
  marks: Marks,
  lift?: Lift,
): void {
  const mark = markOf(pile.name, marks, lift);
  const hinted = mark === 'hint' && sourceOf(marks.hint ?? '') === pile.name;
  const isSource = mark === 'lifted' || mark === 'playable' || hinted;
  const marked = isSource ? liftedIds(pile) : pile.cards.slice(-1).map(({ id }) => id);
  for (const { id, face = -1 } of pile.cards) {
    const card = elements[id];
    card.toggleAttribute('wanted', marks.wanted?.includes(face) ?? false);
    if (!mark || !marked.includes(id)) card.removeAttribute('mark');
    else if (card.getAttribute('mark') !== mark) card.setAttribute('mark', mark);
  }
}
