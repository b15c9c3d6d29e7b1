import { lastOf } from '../../../core/arrays.ts';
import { parseCard, type Card } from '../../../core/cards.ts';
import type { Step } from '../../../core/log.ts';
import { DRAW, sourceOf, targetOf, type Move } from '../../../core/rules.ts';
import { isPlay, type FamilyPile, type FamilyState, type Piles } from './rules.ts';

export interface Play {
  /** The card played, or the bottom card of the pile moved. */
  readonly card: Card;
  readonly size: number;
  readonly wholePile: boolean;
  /** The side that a pile left, or the card's own name. */
  readonly from: string;
  readonly to: FamilyPile;
}

/** A move, as one seat saw it. */
export interface SeenMove {
  readonly seat: number;
  readonly move: Move;
  readonly play?: Play;
  /** The card drawn, for the seat that drew it. */
  readonly drawn?: Card;
  /** For keeping Kings. */
  readonly fine: number;
  /** The chips paid for a turn with no card laid. */
  readonly fee: number;
}

export interface Turn {
  readonly seat: number;
  readonly plays: Play[];
  fine: number;
  fee: number;
}

export function playOf(piles: Piles, move: Move): Play | undefined {
  if (!isPlay(move)) return undefined;
  const card = parseCard(sourceOf(move));
  const cards = card === undefined ? piles[sourceOf(move) as FamilyPile] : [card];
  return {
    card: cards[0],
    size: cards.length,
    wholePile: card === undefined,
    from: sourceOf(move),
    to: targetOf(move) as FamilyPile,
  };
}

/** The move that led to a step. */
export function seenMove(
  { previous, move, state }: Step<FamilyState>,
  viewer?: number,
): SeenMove | undefined {
  if (!previous) return undefined;
  const { seat, piles, fines, fees } = previous.state;
  return {
    seat,
    move,
    play: playOf(piles, move),
    drawn: move === DRAW && seat === viewer ? lastOf(state.hands[seat]) : undefined,
    fine: state.fines[seat] - fines[seat],
    fee: state.fees[seat] - fees[seat],
  };
}

/** The hand so far, turn by turn. A turn is listed from its first move. */
export function turnsOf(steps: readonly Step<FamilyState>[]): Turn[] {
  const turns: Turn[] = [];
  for (const step of steps) {
    const seen = seenMove(step);
    if (!seen || !step.previous) continue;
    const turn = (turns[step.previous.state.turn] ??= {
      seat: seen.seat,
      plays: [],
      fine: 0,
      fee: 0,
    });
    turn.fine += seen.fine;
    turn.fee += seen.fee;
    if (seen.play) turn.plays.push(seen.play);
  }
  return turns;
}
