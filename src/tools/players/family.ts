import { STANDARD_RULES, isHandOver, startFamily } from '../../games/family/rules/rules.ts';
import type { FamilyState, HouseRules } from '../../games/family/rules/rules.ts';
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

/** Plays a match. The first deal's number seeds those of the later hands. */
export function playMatch(
  players: readonly Player[],
  firstDeal: number,
  target: number,
  rules: HouseRules = STANDARD_RULES,
): { totals: number[]; hands: Log<FamilyState>[] } {
  const random = seededRandom(firstDeal);
  const hands: Log<FamilyState>[] = [];
  let totals = players.map(() => 0);
  for (let deal = firstDeal; !matchWinners(totals, target).length; deal = randomDeal(random)) {
    const dealt = startFamily(deal, players.length, rules, hands.length % players.length);
    const hand = playHand(players, dealt, { totals, target });
    totals = handPoints(hand.state).map((points, seat) => totals[seat] + points);
    hands.push(hand);
  }
  return { totals, hands };
}
