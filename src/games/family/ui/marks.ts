// What the table points out to the viewer.
import { cardText } from '../../../core/cards.ts';
import { DRAW, isCorner, sourceOf } from '../../../core/rules.ts';
import type { Marks } from '../../../ui/table/marks.ts';
import { pileChanges } from '../rules/changes.ts';
import type { MatchView } from '../rules/match-view.ts';
import { isPlay } from '../rules/rules.ts';
import { playOf, type Play } from '../rules/turns.ts';

export const isHelped = ({ table, viewer }: MatchView): boolean =>
  viewer !== undefined && table.seats[viewer].helped === true;

/** For someone who is helped: a King in their hand, and the corner that it can go to. */
export function kingToNudge(view: MatchView): Play | undefined {
  if (!isHelped(view)) return undefined;
  const { scene, piles } = view;
  const plays = scene.moves.flatMap((move) => playOf(piles, move) ?? []);
  return plays.find(({ to, wholePile }) => !wholePile && isCorner(to) && !piles[to].length);
}

/** `lit` is the setting that lights up what can be played, whoever is on turn. */
export function marksOf(view: MatchView, lit: boolean): Marks {
  const { scene, table, newCard } = view;
  const recent = [...pileChanges(view).keys()];
  // Among lit cards, a mark on the one just drawn would look like another play.
  if (!lit && !isHelped(view))
    return { recent: newCard === undefined ? recent : [...recent, cardText(newCard)] };
  const moves = scene.moves.filter((move) => isPlay(move) || (move === DRAW && !table.drawAtEnd));
  const king = kingToNudge(view);
  return { recent, playable: moves.map(sourceOf), hint: king && king.from + king.to };
}
