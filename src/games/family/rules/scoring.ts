import { withItem } from '../../../core/arrays.ts';
import { KING, rankOf } from '../../../core/cards.ts';
import { seededRandom } from '../../../core/shuffle.ts';
import type { Scoring } from './record.ts';
import type { FamilyState } from './rules.ts';

const KING_POINTS = 10;
/** With chips, what everyone puts in the pot for a hand. */
const ANTE = 1;
/** Keeps the lot apart from the shuffle, which is seeded by the same number. */
const LOT_SEED = 0x10_00_00;

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

/** What a card of this rank costs whoever is left with it. */
export function rankCost(rank: number, scoring: Scoring): number {
  if (scoring === 'face-value') return Math.min(rank + 1, KING_POINTS);
  return rank === KING ? KING_POINTS : 1;
}

/** By seat, what a hand has cost before its end. With chips, that is what lies in the pot. */
export const stakes = ({
  rules,
  fines,
  fees,
}: Pick<FamilyState, 'rules' | 'fines' | 'fees'>): number[] =>
  fines.map((fine, seat) => fine + fees[seat] + (rules.scoring === 'chips' ? ANTE : 0));

/** With chips, whoever went out gains all that the hand has cost everyone. */
export const settled = (costs: number[], wentOut: number, scoring: Scoring): number[] =>
  scoring === 'chips' ? withItem(costs, wentOut, costs[wentOut] - sum(costs)) : costs;

/** By seat, what a finished hand costs: the cards left over and the stakes. A gain is negative. */
export function handPoints(state: FamilyState): number[] {
  const { scoring } = state.rules;
  const costs = stakes(state).map(
    (stake, seat) => stake + sum(state.hands[seat].map((card) => rankCost(rankOf(card), scoring))),
  );
  return settled(costs, state.seat, scoring);
}

/** What ends a match: a total that reaches the target, unless it has a number of hands. */
export interface Finish {
  readonly target: number;
  /** How many hands are to follow this one. */
  readonly handsToCome?: number;
}

/** The seats with the lowest total, if the hand that led to these totals ends the match. */
export function winnersAfter(totals: readonly number[], { target, handsToCome }: Finish): number[] {
  if (handsToCome === undefined ? Math.max(...totals) < target : handsToCome > 0) return [];
  const lowest = Math.min(...totals);
  return totals.flatMap((total, seat) => (total === lowest ? [seat] : []));
}

/** The seats with the lowest total, once someone has reached the target; until then none. */
export const matchWinners = (totals: readonly number[], target: number): number[] =>
  winnersAfter(totals, { target });

/**
 * The seat that deals a match's hand, counting hands from 0. The lot for the first is drawn from
 * that hand's deal number, so that a number names the whole hand.
 */
export function dealerOf(firstDeal: number, players: number, hand: number): number {
  const lot = Math.floor(seededRandom(firstDeal + LOT_SEED)() * players);
  return (lot + hand) % players;
}
