import type { Card } from '../../../core/cards.ts';
import { DRAW, isCorner, sourceOf, targetOf, topOf, type Move } from '../../../core/rules.ts';
import { WASTE, solitaire, type SolitairePile, type SolitaireState } from './rules.ts';

/** Why a line begins as it does. Only cards that are already face up are named. */
export type Reason =
  | { readonly kind: 'freesPile' | 'buildsCorner' | 'nextCardPlays' | 'turnsOn' }
  | { readonly kind: 'uncovers' | 'savesFromBurial' | 'makesRoom' | 'canWait'; readonly card: Card }
  | { readonly kind: 'noPlace'; readonly card: Card }
  | { readonly kind: 'prepares' };

/** The move that plays the waste's top card, if the line does so before it turns the stock. */
function wastePlay(line: readonly Move[]): Move | undefined {
  const move = line.find((each) => each === DRAW || sourceOf(each) === WASTE);
  return move === DRAW ? undefined : move;
}

function reasonToTurn(state: SolitaireState, rest: readonly Move[]): Reason {
  if (wastePlay(rest)) return { kind: 'nextCardPlays' };
  const card = topOf(state.t);
  if (card === undefined) return { kind: 'turnsOn' };
  const plays = solitaire.legalMoves(state).some((move) => sourceOf(move) === WASTE);
  return { kind: plays ? 'canWait' : 'noPlace', card };
}

/** Reads the reason for a line's first move from what the line goes on to do. */
export function reasonFor(state: SolitaireState, line: readonly Move[]): Reason {
  const [move, ...rest] = line;
  if (move === DRAW) return reasonToTurn(state, rest);

  const from = sourceOf(move) as SolitairePile;
  const [card, under] = state[from].slice(-2).reverse() as [Card, Card | undefined];
  if (from !== WASTE && under === undefined) return { kind: 'freesPile' };

  const nextUse = rest.find((later) => later === DRAW || later.includes(from));
  const [waiting, itsMove] = [topOf(state.t), wastePlay(line)];
  if (waiting !== undefined && itsMove === WASTE + from && itsMove === nextUse)
    return { kind: 'makesRoom', card: waiting };
  const uncovers = under !== undefined && nextUse !== undefined && nextUse !== DRAW;
  if (uncovers) return { kind: 'uncovers', card: under };
  if (isCorner(targetOf(move))) return { kind: 'buildsCorner' };
  if (from === WASTE && state.d.length) return { kind: 'savesFromBurial', card };
  return under === undefined ? { kind: 'prepares' } : { kind: 'uncovers', card: under };
}
