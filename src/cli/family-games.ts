import { STANDARD_RULES, isHandOver, startFamily } from '../engine/family/rules.ts';
import type { FamilyState } from '../engine/family/rules.ts';
import { matchWinners, totalPoints } from '../engine/family/scoring.ts';
import { seatView, type SeatView, type Standing } from '../engine/family/view.ts';
import type { Log } from '../engine/log.ts';
import { BOT_LEVELS } from '../engine/record.ts';
import type { Move } from '../engine/rules.ts';
import { randomDeal, seededRandom } from '../engine/shuffle.ts';
import { planTurn } from '../search/family/bots.ts';
import { hoarderTurn } from '../search/family/hoarder.ts';
import { complete } from '../search/task.ts';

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
  const hands: FamilyState[] = [];
  for (let deal = firstDeal; ; deal = randomDeal(random)) {
    const totals = totalPoints(players.length, hands);
    if (matchWinners(totals, target).length) return totals;
    const hand = startFamily(deal, players.length, STANDARD_RULES, hands.length % players.length);
    hands.push(playHand(players, hand, { totals, target }).state);
  }
}
