import type { ScenePile } from '../../../core/scene.ts';
import type { PileText } from '../../../ui/table/kc-pile.ts';
import type { MatchView } from '../rules/match-view.ts';
import { seatName } from '../rules/scene.ts';
import { drawSeat } from './kc-seat.ts';
import type { Narrator } from './narrator.ts';

/** A seat's name for a screen reader, and its picture. `pace` is how long a card takes to move. */
export function describeSeat(
  { handSizes, stakes, totals, onTurn, leftOver, table, seatStates }: MatchView,
  narrator: Narrator,
  pile: ScenePile,
  pace: number,
): PileText {
  const { say, words, forChips } = narrator;
  const seat = handSizes.findIndex((_, other) => seatName(other) === pile.name);
  const sitter = { ...table.seats[seat], seat };
  const [title, count] = [narrator.title(seat), handSizes[seat]];
  const bot = sitter.bot && say('family.bot', { level: say(`level.${sitter.bot}`) });
  const points = totals[seat] + stakes[seat];
  const chips = forChips ? { count: table.target - points, pace } : undefined;
  const open = pile.cards.flatMap(({ face }) => (face === undefined ? [] : words.cardName(face)));
  const current = seat === onTurn && !leftOver;
  const state = seatStates?.[seat];
  const absent = state === 'away' || state === 'free' || state === 'standIn';
  const absence = absent ? say(`family.absent.${state}`) : undefined;
  const facts = [
    say('family.seat', { name: bot ? say('family.botSeat', { name: title, bot }) : title, count }),
    table.target && (chips ? say('family.seatChips', chips) : say('family.seatPoints', { points })),
    absence,
    current && say('family.seatOnTurn'),
    open.length && say('family.seatHolds', { cards: words.list(open) }),
  ];
  const score = chips ? words.number(chips.count) : say('family.points', { points });
  return {
    label: words.list(
      facts.flatMap((fact) => fact || []),
      'unit',
    ),
    seat: drawSeat({
      sitter,
      title,
      count: open.length ? undefined : count,
      score: table.target ? score : undefined,
      chips,
      onTurn: current,
      absence,
    }),
  };
}
