import { lastOf } from '../../../core/arrays.ts';
import type { Card } from '../../../core/cards.ts';
import type { Log } from '../../../core/log.ts';
import { DRAW, type Pile } from '../../../core/rules.ts';
import type { Scene } from '../../../core/scene.ts';
import { deckOf } from '../../../core/shuffle.ts';
import type { Match } from './match.ts';
import type { Setup } from './record.ts';
import { END_TURN, isStalled, kingsKept, owesDraw, type FamilyState, type Piles } from './rules.ts';
import { familyScene } from './scene.ts';
import { stakes } from './scoring.ts';
import { rulesOf, type MatchRules } from './match-rules.ts';
import { seenMove, turnsOf, type SeenMove, type Turn } from './turns.ts';

/** At a table of several devices: a person here or elsewhere, nobody, or a bot in a person's seat or its own. */
export type SeatState = 'here' | 'present' | 'away' | 'free' | 'standIn' | 'bot';

/** A match as the person in one seat sees it, or an onlooker. Every screen is drawn from this. */
export interface MatchView {
  readonly table: Pick<Setup, 'seats'> & MatchRules;
  readonly viewer?: number;
  readonly seatStates?: readonly SeatState[];
  readonly scene: Scene;
  readonly piles: Piles;
  readonly handSizes: readonly number[];
  /** The seat whose turn it is; once the hand is over, the one that went out. */
  readonly onTurn: number;
  /** How many turns have ended, and how many hands came before this one. */
  readonly turn: number;
  readonly hand: number;
  /** Whether this turn has had neither its draw nor a play. */
  readonly opening: boolean;
  readonly drawn: boolean;
  /** Whether a card has left the hand in this turn. */
  readonly laid: boolean;
  readonly owesDraw: boolean;
  /** These two would reveal something of a hand, so they are set only in the viewer's own turn. */
  readonly stalled: boolean;
  readonly kingsKept: number;
  /** The card that the viewer has drawn, until their next play. */
  readonly newCard?: Card;
  readonly lastMove?: SeenMove;
  readonly turns: readonly Turn[];
  /** By seat, the fines taken in this hand. */
  readonly fines: readonly number[];
  /** By seat, what this hand has cost so far, until it is over and counts in the totals. */
  readonly stakes: readonly number[];
  /** The points of each hand that is over, by seat, and their sums. */
  readonly scores: readonly (readonly number[])[];
  readonly totals: readonly number[];
  readonly winners: readonly number[];
  /** Once the hand is over, what everyone was left with. */
  readonly leftOver?: readonly Pile[];
}

function newCard({ steps, state }: Log<FamilyState>, viewer: number): Card | undefined {
  const last = [...steps]
    .reverse()
    .find(({ previous, move }) => previous?.state.seat === viewer && move !== END_TURN);
  if (last?.move !== DRAW) return undefined;
  // A draw is news for the rest of its turn or, where it ends the turn, until the next is over.
  const turns = state.rules.drawAtEnd ? state.hands.length : 0;
  return state.turn - last.state.turn <= turns ? lastOf(last.state.hands[viewer]) : undefined;
}

export function viewFor(match: Match, viewer?: number): MatchView {
  const { table, log, totals, winners } = match;
  const { state } = log;
  const ownTurn = viewer === state.seat;
  return {
    table: { seats: table.seats, ...rulesOf(table) },
    viewer,
    scene: familyScene(deckOf(match.deal), state, viewer, table.openHands),
    piles: state.piles,
    handSizes: state.hands.map((hand) => hand.length),
    onTurn: state.seat,
    turn: state.turn,
    hand: match.earlier.length,
    opening: !state.drawn && !state.played,
    drawn: state.drawn,
    laid: state.laid,
    owesDraw: owesDraw(state),
    stalled: ownTurn && isStalled(state),
    kingsKept: ownTurn ? kingsKept(state) : 0,
    newCard: viewer === undefined ? undefined : newCard(log, viewer),
    lastMove: seenMove(log.step, viewer),
    turns: turnsOf(log.steps),
    fines: state.fines,
    stakes: stakes(state).map((stake) => (match.handOver ? 0 : stake)),
    scores: match.finished.map(({ points }) => points),
    totals,
    winners,
    leftOver: match.handOver ? state.hands : undefined,
  };
}
