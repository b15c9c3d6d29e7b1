import type { Card } from '../cards.ts';
import { DRAW, isCorner, sourceOf, targetOf, topOf, type Move } from '../rules.ts';
import { WASTE, solitaire, type SolitairePile, type SolitaireState } from './rules.ts';

/** Why a line begins as it does. Only cards that are already face up are named. */
export type Reason =
  | { readonly kind: 'freesPile' | 'buildsCorner' | 'nextCardPlays' | 'turnsOn' }
  | { readonly kind: 'uncovers' | 'savesFromBurial' | 'makesRoom' | 'canWait'; readonly card: Card }
  | { readonly kind: 'prepares' };

/** The first waste card that the line plays before it next turns the stock. */
function nextFromWaste(start: SolitaireState, line: readonly Move[]): Card | undefined {
  let state = start;
  for (const move of line) {
    if (move === DRAW) break;
    if (sourceOf(move) === WASTE) return topOf(state.t);
    const next = solitaire.play(state, move);
    if ('refused' in next) break;
    state = next.state;
  }
  return undefined;
}

function reasonToTurn(state: SolitaireState, rest: readonly Move[]): Reason {
  const beforeNextTurn = rest.includes(DRAW) ? rest.slice(0, rest.indexOf(DRAW)) : rest;
  if (beforeNextTurn.some((move) => sourceOf(move) === WASTE)) return { kind: 'nextCardPlays' };
  const card = topOf(state.t);
  return card === undefined ? { kind: 'turnsOn' } : { kind: 'canWait', card };
}

/** Reads the reason for a line's first move from what the line goes on to do. */
export function reasonFor(state: SolitaireState, line: readonly Move[]): Reason {
  const [move, ...rest] = line;
  if (move === DRAW) return reasonToTurn(state, rest);

  const from = sourceOf(move) as SolitairePile;
  const [card, under] = state[from].slice(-2).reverse() as [Card, Card | undefined];
  if (from !== WASTE && under === undefined) return { kind: 'freesPile' };

  const nextUse = rest.find((later) => later === DRAW || later.includes(from));
  const uncovers = under !== undefined && nextUse !== undefined && nextUse !== DRAW;
  if (uncovers) return { kind: 'uncovers', card: under };
  if (isCorner(targetOf(move))) return { kind: 'buildsCorner' };
  if (from === WASTE) {
    if (state.d.length) return { kind: 'savesFromBurial', card };
    return under === undefined ? { kind: 'prepares' } : { kind: 'uncovers', card: under };
  }
  const waiting = nextFromWaste(state, line);
  return waiting === undefined ? { kind: 'prepares' } : { kind: 'makesRoom', card: waiting };
}
