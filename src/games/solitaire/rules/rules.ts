import { ACE, KING, RANKS, rankOf, suitOf, type Card } from '../../../core/cards.ts';
import { Log } from '../../../core/log.ts';
import { CORNERS, DRAW, STOCK, isCorner, sourceOf, targetOf, topOf } from '../../../core/rules.ts';
import type { Move, Pile, Played, Refused, Rules } from '../../../core/rules.ts';
import { deckOf } from '../../../core/shuffle.ts';

export const CROSS = ['n', 'w', 'c', 'e', 's'] as const;
export const WASTE = 't';
/** The piles whose top cards are in play. */
export const IN_PLAY = [...CROSS, WASTE] as const;
/** As a move's target: whichever corner takes the card. */
const ANY_CORNER = 'f';

export type SolitairePile = (typeof IN_PLAY)[number] | (typeof CORNERS)[number] | typeof STOCK;

/** Every pile by name, bottom card first. The stock's next card is therefore its last. */
export type SolitaireState = Readonly<Record<SolitairePile, Pile>>;

export type SolitaireRefusal =
  | 'notAMove'
  | 'stockSpent'
  | 'emptyPile'
  | 'cornerKeeps'
  | 'cornerNeedsAce'
  | 'cornerNeedsNext'
  | 'crossNeedsLower'
  | 'notATarget';

export function dealSolitaire(deal: number): SolitaireState {
  const [n, w, c, e, s, ...stock] = deckOf(deal);
  const corners = { 1: [], 2: [], 3: [], 4: [] };
  return { n: [n], w: [w], c: [c], e: [e], s: [s], ...corners, t: [], d: stock.reverse() };
}

/** Whether a card goes on another in the cross, where ranks form a circle. */
export const buildsOn = (card: Card, under: Card): boolean =>
  (rankOf(card) + 1) % RANKS === rankOf(under);

function fitsCorner(card: Card, corner: Pile): boolean {
  const top = topOf(corner);
  return top === undefined ? rankOf(card) === ACE : rankOf(top) !== KING && card === top + 1;
}

/** The corner that takes this card now: its suit's, or for an Ace the first empty one. */
export const cornerFor = (state: SolitaireState, card: Card): SolitairePile | undefined =>
  CORNERS.find((corner) => fitsCorner(card, state[corner]));

/** How many cards of a suit are on the corners. */
export const homeCount = (state: SolitaireState, suit: number): number =>
  CORNERS.map((corner) => state[corner]).find((pile) => suitOf(pile[0]) === suit)?.length ?? 0;

function refusalOf(pile: Pile, name: SolitairePile, card: Card): SolitaireRefusal | undefined {
  const top = topOf(pile);
  if (name === WASTE || name === STOCK) return 'notATarget';
  if (!isCorner(name)) {
    return top === undefined || buildsOn(card, top) ? undefined : 'crossNeedsLower';
  }
  if (fitsCorner(card, pile)) return undefined;
  return top === undefined ? 'cornerNeedsAce' : 'cornerNeedsNext';
}

function moveTop(state: SolitaireState, from: SolitairePile, to: SolitairePile): SolitaireState {
  const source = state[from];
  const card = source[source.length - 1];
  return { ...state, [from]: source.slice(0, -1), [to]: [...state[to], card] };
}

function play(
  state: SolitaireState,
  move: string,
): Played<SolitaireState> | Refused<SolitaireRefusal> {
  if (move === DRAW) {
    return state.d.length
      ? { move, state: moveTop(state, STOCK, WASTE) }
      : { refused: 'stockSpent' };
  }
  if (!/^[nwcest1-4][nwcest1-4fd]$/.test(move) || move[0] === move[1]) {
    return { refused: 'notAMove' };
  }
  const from = move[0] as SolitairePile;
  const card = topOf(state[from]);
  if (card === undefined) return { refused: 'emptyPile' };
  if (isCorner(from)) return { refused: 'cornerKeeps' };

  const to = move[1] === ANY_CORNER ? cornerFor(state, card) : (move[1] as SolitairePile);
  if (!to) return { refused: 'cornerNeedsNext' };
  const refused = refusalOf(state[to], to, card);
  return refused ? { refused } : { move: from + to, state: moveTop(state, from, to) };
}

function legalMoves(state: SolitaireState): Move[] {
  const builds = CROSS.filter((name) => state[name].length > 0);
  const spaces = CROSS.filter((name) => state[name].length === 0);
  const targets = [...CORNERS, ...builds, ...spaces];
  const moves = IN_PLAY.flatMap((from) => {
    const card = topOf(state[from]);
    if (card === undefined) return [];
    return targets.filter((to) => !refusalOf(state[to], to, card)).map((to) => from + to);
  });
  return state.d.length ? [...moves, DRAW] : moves;
}

export const solitaire: Rules<SolitaireState, SolitaireRefusal> = { legalMoves, play };

export const startSolitaire = (deal: number): Log<SolitaireState> =>
  Log.start(solitaire, dealSolitaire(deal));

/** The position after a move that is known to be legal. */
export function stateAfter(state: SolitaireState, move: Move): SolitaireState {
  const played = play(state, move);
  if ('refused' in played) throw new Error(`${move} was refused as ${played.refused}`);
  return played.state;
}

/** A move within the cross can always be reversed, so only these can lose a game. */
export const isForGood = (move: Move): boolean =>
  move === DRAW || sourceOf(move) === WASTE || isCorner(targetOf(move));

export const isWon = (state: SolitaireState): boolean =>
  CORNERS.every((corner) => state[corner].length === RANKS);

/**
 * The moves with which the game finishes itself, lowest card first; none while it cannot. Sending
 * a card home never keeps another from going, so trying one order decides it.
 */
export function finishingMoves(start: SolitaireState): Move[] {
  if (start.d.length) return [];
  const moves: Move[] = [];
  let state = start;
  while (!isWon(state)) {
    let lowest: { from: SolitairePile; to: SolitairePile; rank: number } | undefined;
    for (const from of IN_PLAY) {
      const card = topOf(state[from]);
      if (card === undefined || (lowest && lowest.rank <= rankOf(card))) continue;
      const to = cornerFor(state, card);
      if (to) lowest = { from, to, rank: rankOf(card) };
    }
    if (!lowest) return [];
    moves.push(lowest.from + lowest.to);
    state = moveTop(state, lowest.from, lowest.to);
  }
  return moves;
}
