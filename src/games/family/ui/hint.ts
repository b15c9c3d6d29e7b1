import { firstOf } from '../../../core/arrays.ts';
import { ACE, DECK_SIZE, parseCard, rankOf, type Card } from '../../../core/cards.ts';
import { DRAW, isCorner, sourceOf, targetOf, topOf, type Move } from '../../../core/rules.ts';
import { token } from '../../../i18n/inline.ts';
import type { Message } from '../../../ui/message.ts';
import type { Marks } from '../../../ui/table/marks.ts';
import type { MatchView } from '../rules/match-view.ts';
import { END_TURN, fitsOn, isKing } from '../rules/rules.ts';
import { playOf, type Play } from '../rules/turns.ts';
import type { Narrator } from './narrator.ts';

const handOf = ({ scene }: MatchView): Card[] =>
  scene.piles.flatMap(({ place, cards }) => (place === 'hand' ? (cards[0].face ?? []) : []));

/** A card that would fit on this one, and that someone else may hold or draw. */
function unseenFollower(view: MatchView, top: Card): Card | undefined {
  const seen = [handOf(view), ...Object.values(view.piles)].flat();
  return [...Array(DECK_SIZE).keys()].find((card) => fitsOn(card, top) && !seen.includes(card));
}

/** Why a play is the first of a turn that goes on with `rest`. The strongest reason comes first. */
function reasonFor(view: MatchView, { say, forChips }: Narrator, play: Play, rest: Move[]): string {
  const { piles, table } = view;
  const { card, from, to, wholePile } = play;
  if (!rest.includes(END_TURN)) return say('family.why.out');

  // Once the pile has moved away, what goes to its place has nothing to do with this card.
  const place = wholePile ? from : to;
  const touching = rest.find((move) => targetOf(move) === place || sourceOf(move) === place);
  const follower = touching && targetOf(touching) === place ? touching : undefined;
  const next = follower ? parseCard(sourceOf(follower)) : undefined;
  if (wholePile)
    return next === undefined
      ? say('family.why.side')
      : say('family.why.frees', { next: token(next) });
  if (isKing(card) && table.target)
    return say(table.kingsFirst ? 'family.why.fine' : 'family.why.king');
  if (next !== undefined) return say('family.why.follows', { next: token(next) });
  // By the time that pile moves it may be another, so its card is checked.
  const bottom = follower ? playOf(piles, follower)?.card : undefined;
  if (bottom !== undefined && fitsOn(bottom, card))
    return say('family.why.pileFollows', { next: token(bottom) });
  if (!isCorner(to) && !piles[to].length) return say('family.why.space');
  if (rankOf(card) === ACE) return say('family.why.ace');
  if (unseenFollower(view, card) === undefined) return say('family.why.safe');
  if (table.mustPlay || (isKing(card) && table.kingsFirst)) return say('family.why.must');
  if (forChips && !view.laid) return say('family.why.chip');
  return say('family.why.fewer', { count: handOf(view).length - 1 });
}

function reasonToHold(view: MatchView, { say }: Narrator, held: Play): string {
  const card = token(held.card);
  if (held.wholePile) return say('family.hint.heldPile', { card });
  const next = unseenFollower(view, held.card);
  if (next === undefined) return say('family.hint.heldSafe', { card });
  return say('family.hint.held', { card, next: token(next) });
}

/** Says and marks the first move of a plan for the rest of the turn, with its reason. */
export function hintRemark(
  view: MatchView,
  narrator: Narrator,
  [move, ...rest]: Move[],
): Message & { marks: Marks } {
  const { piles, scene, table } = view;
  const { say } = narrator;
  const marks = { hint: move };
  const play = playOf(piles, move);
  if (play) {
    const under = topOf(piles[play.to]);
    const empty = play.wholePile ? 'pileCorner' : isCorner(play.to) ? 'corner' : 'side';
    const kind = under === undefined ? empty : play.wholePile ? 'pile' : 'card';
    const text = say(`family.hint.${kind}`, { card: token(play.card), under: token(under ?? 0) });
    return { text, detail: reasonFor(view, narrator, play, rest), marks };
  }
  if (move === DRAW && !table.drawAtEnd)
    return { text: say('family.hint.draw'), detail: say('family.hint.fair'), marks };
  const held = firstOf(scene.moves.flatMap((other) => playOf(piles, other) ?? []));
  if (!held)
    return {
      text: say('family.hint.end'),
      detail: view.drawn && table.drawAtEnd ? '' : say('family.hint.none'),
      marks,
    };
  // Whoever asked may be looking for a play, so one is named and marked.
  return {
    text: say('family.hint.hold'),
    detail: reasonToHold(view, narrator, held),
    marks: { playable: [held.from], recent: [held.to] },
  };
}
