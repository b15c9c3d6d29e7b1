import type { Words } from '../../../i18n/words.ts';
import type { PileText } from '../../../ui/table/kc-pile.ts';
import type { MatchView } from '../rules/match-view.ts';
import { seatName } from '../rules/scene.ts';
import { drawSeat } from './kc-seat.ts';
import type { Narrator } from './narrator.ts';

/** A seat's name for a screen reader, and its picture. */
export function describeSeat(
  { handSizes, fines, totals, onTurn, leftOver, table }: MatchView,
  narrator: Narrator,
  words: Words,
  pileName: string,
): PileText {
  const { say } = narrator;
  const seat = handSizes.findIndex((_, other) => seatName(other) === pileName);
  const [title, count] = [narrator.name(seat), handSizes[seat]];
  const points = totals[seat] + (leftOver ? 0 : fines[seat]);
  const scored = table.target > 0;
  const current = seat === onTurn && !leftOver;
  const facts = [
    say('family.seat', { name: title, count }),
    ...(scored ? [say('family.seatPoints', { points })] : []),
    ...(current ? [say('family.seatOnTurn')] : []),
  ];
  const score = scored ? say('family.points', { points }) : undefined;
  const sitter = { ...table.seats[seat], seat };
  return {
    label: words.list(facts, 'unit'),
    seat: drawSeat({ sitter, title, count, score, onTurn: current }),
  };
}
