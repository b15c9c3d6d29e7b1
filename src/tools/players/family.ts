import { STANDARD_RULES, isHandOver, startFamily } from '../../games/family/rules/rules.ts';
import type { FamilyState } from '../../games/family/rules/rules.ts';
import { matchWinners, handPoints } from '../../games/family/rules/scoring.ts';
import { seatView, type SeatView, type Standing } from '../../games/family/rules/view.ts';
import type { Log } from '../../core/log.ts';
import { BOT_LEVELS } from '../../games/family/rules/record.ts';
import type { Move } from '../../core/rules.ts';
import { randomDeal, seededRandom } from '../../core/shuffle.ts';
import { planTurn } from '../../games/family/search/bots.ts';
import { hoarderTurn } from '../../games/family/search/hoarder.ts';
import { complete } from '../../core/task.ts';

export const LEVELS = [...BOT_LEVELS, 'hoarder'] as const;
export type Level = (typeof LEVELS)[number];
export type Player = (view: SeatView) => Move[];

export const botOf =
  (level: Level): Player =>
  (view) =>
    complete(level === 'hoarder' ? hoarderTurn(view) : planTurn({ level, view }));

/** Plays a hand to its end. Each player is handed only its own view. */
export function playHand(
  players: readonly Player[],
  hand: Log<FamilyState>,
  standing?: Standing,
): Log<FamilyState> {
  while (!isHandOver(hand.state)) {
    const { log, fault } = hand.replay(players[hand.state.seat](seatView(hand, standing)));
    if (fault) throw new Error(`The engine refused "${fault.move}": ${fault.refused}`);
    hand = log;
  }
  return hand;
}

/** Plays a match and returns its totals. The first deal's number seeds those of the later hands. */
export function playMatch(players: readonly Player[], firstDeal: number, target: number): number[] {
  const random = seededRandom(firstDeal);
  let totals = players.map(() => 0);
  for (let hand = 0, deal = firstDeal; !matchWinners(totals, target).length; hand++) {
    const dealt = startFamily(deal, players.length, STANDARD_RULES, hand % players.length);
    const points = handPoints(playHand(players, dealt, { totals, target }).state);
    totals = totals.map((total, seat) => total + points[seat]);
    deal = randomDeal(random);
  }
  return totals;
}
