import * as v from 'valibot';
import { cardText } from '../../core/cards.ts';
import type { FamilyRefusal } from '../../games/family/rules/rules.ts';
import type { Log } from '../../core/log.ts';
import { splitMoves, type Pile } from '../../core/rules.ts';
import { LAST_DEAL, parseDealNumber } from '../../core/shuffle.ts';
import type { SolitaireRefusal } from '../../games/solitaire/rules/rules.ts';
import { checked, demand, shown, wholeNumber } from './checks.ts';

/** What both games have. A position never changes: `play` and `undo` return another. */
export interface Position<Self, PileName extends string> {
  readonly deal: number;
  /** The moves from the deal to here. */
  readonly moves: readonly string[];
  /** Each pile's cards, bottom first, so that the next card of the stock, `d`, is its last. */
  readonly piles: Readonly<Record<PileName, readonly string[]>>;
  legalMoves(): string[];
  /**
   * The position after a move, or after several: `'cw d d'` or `['cw', 'd', 'd']`.
   * @throws {IllegalMoveError}
   */
  play(moves: string | readonly string[]): Self;
  /** The position before the last move. At the deal, that is the deal. */
  undo(): Self;
}

const REASONS: Record<SolitaireRefusal | FamilyRefusal, string> = {
  notAMove: 'it is not a move of this game',
  stockSpent: 'the stock is spent',
  emptyPile: 'that pile is empty',
  cornerKeeps: 'nothing leaves a corner',
  cornerNeedsAce: 'only an Ace starts a corner',
  cornerNeedsNext: 'a corner takes only the next card of its suit',
  crossNeedsLower: 'a cross pile takes only a card one rank lower',
  notATarget: 'no card may be put on the waste or the stock',
  handOver: 'the hand is over',
  drawFirst: 'a card must be drawn first',
  alreadyDrawn: 'this turn has had its draw',
  turnClosed: 'no play may follow the draw',
  notInHand: 'the player on turn does not hold that card',
  cornerNeedsKing: 'only a King starts a corner',
  sideNeedsCard: 'an empty side takes only a card from the hand',
  kingsToCorners: 'Kings go only to corners',
  aceCloses: 'nothing goes on an Ace',
  needsLower: 'a pile takes only a card one rank lower and of the other colour',
  mustPlay: 'after a round of passes, a player who can play has to',
  mustPlayCard: 'a card in hand has a place, and must be played first',
  mustPlayKing: 'the King in hand must be played first',
};

/** Thrown by `play` for a move that the rules refuse. */
export class IllegalMoveError extends Error {
  override readonly name = 'IllegalMoveError';

  constructor(
    readonly move: string,
    /** Its place among the moves given to `play`, from 0. */
    readonly index: number,
    /** A short code such as `emptyPile`. Later versions may add more. */
    readonly reason: string,
  ) {
    const why = REASONS[reason as keyof typeof REASONS];
    super(`Move ${index + 1}, ${shown(move)}, cannot be played: ${why}`);
  }
}

export function dealNumber(deal: unknown): number {
  const written = typeof deal === 'string' ? parseDealNumber(deal) : undefined;
  return written ?? checked(wholeNumber('deal', 1, LAST_DEAL), deal);
}

const MOVES = v.array(v.string(demand('A move must be text such as "d"')));

export function after<State>(log: Log<State>, moves: unknown): Log<State> {
  const texts = checked(MOVES, Array.isArray(moves) ? moves : [moves]);
  const { log: next, fault } = log.replay(splitMoves(texts.join(' ')));
  if (fault) throw new IllegalMoveError(fault.move, fault.index, fault.refused);
  return next;
}

/** A position, from its game's `own` members and those that both games have. `at` makes another. */
export function positionOf<Self, State>(
  log: Log<State>,
  at: (log: Log<State>) => Self,
  own: Omit<Self, 'moves' | 'legalMoves' | 'play' | 'undo'>,
): Self {
  let moves: readonly string[] | undefined;
  const position = {
    ...own,
    // Listed only when asked for: to list them for every position would take quadratic time.
    get moves() {
      return (moves ??= Object.freeze(log.moves));
    },
    legalMoves: () => log.rules.legalMoves(log.state),
    play: (played: unknown) => at(after(log, played)),
    undo: () => at(log.undo()),
  };
  // Node's `console.log` would show the moves as "[Getter]".
  const inspect = Symbol.for('nodejs.util.inspect.custom');
  Object.defineProperty(position, inspect, { value: () => ({ ...position }) });
  return Object.freeze(position) as Self;
}

export const cardsOf = (pile: Pile): readonly string[] => Object.freeze(pile.map(cardText));

export function pilesOf<Name extends string>(
  piles: Record<Name, Pile>,
): Readonly<Record<Name, readonly string[]>> {
  const entries = Object.entries<Pile>(piles).map(([name, pile]) => [name, cardsOf(pile)]);
  return Object.freeze(Object.fromEntries(entries) as Record<Name, readonly string[]>);
}
