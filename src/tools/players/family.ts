import { STANDARD_RULES, isHandOver, startFamily } from '../../games/family/rules/rules.ts';
import type { FamilyState } from '../../games/family/rules/rules.ts';
import { matchWinners, totalPoints } from '../../games/family/rules/scoring.ts';
import { seatView, type SeatView, type Standing } from '../../games/family/rules/view.ts';
import type { Log } from '../../core/log.ts';
import { BOT_LEVELS } from '../../core/record.ts';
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
  const hands: FamilyState[] = [];
  for (let deal = firstDeal; ; deal = randomDeal(random)) {
    const totals = totalPoints(players.length, hands);
    if (matchWinners(totals, target).length) return totals;
    const hand = startFamily(deal, players.length, STANDARD_RULES, hands.length % players.length);
    hands.push(playHand(players, hand, { totals, target }).state);
  }
}
