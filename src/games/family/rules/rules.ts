import { withItem } from '../../../core/arrays.ts';
import { KING, isRed, cardText, parseCard, rankOf, type Card } from '../../../core/cards.ts';
import { Log } from '../../../core/log.ts';
import { CORNERS, DRAW, isCorner, sourceOf, targetOf, topOf } from '../../../core/rules.ts';
import type { Move, Pile, Played, Refused, Rules } from '../../../core/rules.ts';
import { deckOf } from '../../../core/shuffle.ts';
import type { Scoring } from './record.ts';

export const SIDES = ['n', 'w', 'e', 's'] as const;
export const FAMILY_PILES = [...SIDES, ...CORNERS] as const;
export type FamilyPile = (typeof FAMILY_PILES)[number];
export type Piles = Readonly<Record<FamilyPile, Pile>>;

export const END_TURN: Move = 'p';
export const HAND_SIZE = 7;
/** Under Kings first, the points for each King kept past a turn. */
export const KING_FINE = 3;
/** With chips, the cost of a turn in which no card leaves the hand. */
export const IDLE_FEE = 1;

export interface HouseRules {
  readonly kingsFirst: boolean;
  readonly drawAtEnd: boolean;
  readonly mustPlay: boolean;
  readonly kingsOut: boolean;
  readonly scoring: Scoring;
  /** False in a Quick game. */
  readonly scored: boolean;
}

export const STANDARD_RULES: HouseRules = {
  kingsFirst: false,
  drawAtEnd: false,
  mustPlay: false,
  kingsOut: false,
  scoring: 'standard',
  scored: true,
};

export interface FamilyState {
  readonly rules: HouseRules;
  readonly piles: Piles;
  /** The next card is the last. */
  readonly stock: Pile;
  /** By seat, in playing order. */
  readonly hands: readonly Pile[];
  /** Whose turn it is; once the hand is over, who went out. */
  readonly seat: number;
  /** How many turns have ended. */
  readonly turn: number;
  /** Whether this turn's card has been drawn. */
  readonly drawn: boolean;
  /** Whether this turn has had a play, and whether one was of a card from the hand. */
  readonly played: boolean;
  readonly laid: boolean;
  /** How many turns in a row have ended with the stock spent and no play. */
  readonly passes: number;
  /** By seat, the points taken in this hand for keeping Kings. */
  readonly fines: readonly number[];
  /** By seat, the chips paid in this hand for turns in which no card was laid. */
  readonly fees: readonly number[];
}

export type FamilyRefusal =
  | 'notAMove'
  | 'handOver'
  | 'drawFirst'
  | 'alreadyDrawn'
  | 'turnClosed'
  | 'stockSpent'
  | 'notInHand'
  | 'emptyPile'
  | 'cornerKeeps'
  | 'cornerNeedsKing'
  | 'sideNeedsCard'
  | 'kingsToCorners'
  | 'aceCloses'
  | 'needsLower'
  | 'mustPlay'
  | 'mustPlayCard'
  | 'mustPlayKing';

/** Starts the sides from the front of the deck. Under Kings out, each King gives way to the next card. */
function dealPiles(deck: Card[], { kingsOut }: HouseRules): Piles {
  const kings: Card[] = [];
  const [n, w, e, s] = deck.splice(0, SIDES.length).map((dealt) => {
    let card = dealt;
    for (; kingsOut && isKing(card); [card] = deck.splice(0, 1)) kings.push(card);
    return [card];
  });
  const corner = (place: number): Pile => kings.slice(place, place + 1);
  return { n, w, e, s, 1: corner(0), 2: corner(1), 3: corner(2), 4: corner(3) };
}

/** `first` is the seat at the dealer's left, which gets the first card and the first turn. */
export function dealFamily(
  deal: number,
  players: number,
  rules = STANDARD_RULES,
  first = 0,
): FamilyState {
  const deck = deckOf(deal);
  const dealt = deck.splice(0, players * HAND_SIZE);
  const hands = Array.from({ length: players }, (_, seat) =>
    dealt.filter((_, place) => (first + place) % players === seat),
  );
  const piles = dealPiles(deck, rules);
  return {
    rules,
    piles,
    stock: deck.reverse(),
    hands,
    seat: first,
    turn: 0,
    drawn: false,
    played: false,
    laid: false,
    passes: 0,
    fines: hands.map(() => 0),
    fees: hands.map(() => 0),
  };
}

export const isHandOver = ({ hands, seat }: FamilyState): boolean => hands[seat].length === 0;
/** Whether a move lays a card or a pile, and is no draw or end of a turn. */
export const isPlay = (move: Move): boolean => move !== DRAW && move !== END_TURN;
export const isKing = (card: Card): boolean => rankOf(card) === KING;

export const fitsOn = (card: Card, top: Card): boolean =>
  rankOf(card) + 1 === rankOf(top) && isRed(card) !== isRed(top);

/** Whether this turn's card is still to be drawn. */
export const owesDraw = (state: FamilyState): boolean => !state.drawn && state.stock.length > 0;

/** Under Kings first, the Kings that ending the turn now would keep. One drawn as it ends is exempt. */
export function kingsKept({ rules, hands, seat, drawn }: FamilyState): number {
  const hand = rules.drawAtEnd && drawn ? hands[seat].slice(0, -1) : hands[seat];
  return rules.kingsFirst ? hand.filter(isKing).length : 0;
}

/** Why a card from the hand, or the pile that it is at the bottom of, cannot go to a pile. */
function misfit(
  state: FamilyState,
  card: Card,
  fromHand: boolean,
  to: FamilyPile,
): FamilyRefusal | undefined {
  const top = topOf(state.piles[to]);
  if (top !== undefined) {
    if (fitsOn(card, top)) return undefined;
    return rankOf(top) === 0 ? 'aceCloses' : 'needsLower';
  }
  if (isCorner(to)) return isKing(card) ? undefined : 'cornerNeedsKing';
  if (!fromHand) return 'sideNeedsCard';
  return isKing(card) && state.rules.kingsFirst ? 'kingsToCorners' : undefined;
}

/** The plays that fit, whether or not the turn allows a play just now. */
function fittingPlays(state: FamilyState): Move[] {
  const { piles } = state;
  const spaces = SIDES.filter((side) => piles[side].length === 0);
  const sides = SIDES.filter((side) => piles[side].length > 0);
  const targets = [...CORNERS, ...sides, ...spaces];
  const playsOf = (from: string, card: Card, fromHand: boolean): Move[] =>
    targets
      .filter((to) => to !== from && !misfit(state, card, fromHand, to))
      .map((to) => from + to);
  return [
    ...sides.flatMap((side) => playsOf(side, piles[side][0], false)),
    ...state.hands[state.seat].flatMap((card) => playsOf(cardText(card), card, true)),
  ];
}

/** After a full round of passes with the stock spent, a player who has a play must make it. */
export const isStalled = (state: FamilyState): boolean =>
  state.passes >= state.hands.length && !state.played && fittingPlays(state).length > 0;

const hasPlace = (state: FamilyState, card: Card): boolean =>
  FAMILY_PILES.some((to) => !misfit(state, card, true, to));

/** What a house rule wants played before the plays of this turn are over. */
function whyPlayOn(state: FamilyState): FamilyRefusal | undefined {
  const { rules, hands, seat, drawn } = state;
  if (!rules.scored && kingsKept(state) > 0) return 'mustPlayKing';
  if (!rules.mustPlay || (rules.drawAtEnd && drawn)) return undefined;
  return hands[seat].some((card) => hasPlace(state, card)) ? 'mustPlayCard' : undefined;
}

function whyNoPlay(state: FamilyState): FamilyRefusal | undefined {
  if (state.rules.drawAtEnd) return state.drawn ? 'turnClosed' : undefined;
  return owesDraw(state) ? 'drawFirst' : undefined;
}

function whyNoDraw(state: FamilyState): FamilyRefusal | undefined {
  if (state.drawn) return 'alreadyDrawn';
  if (!state.stock.length) return 'stockSpent';
  // No play may follow this draw, so what has to go must go before it.
  return state.rules.drawAtEnd ? whyPlayOn(state) : undefined;
}

function whyNoEnd(state: FamilyState): FamilyRefusal | undefined {
  if (owesDraw(state)) return 'drawFirst';
  return whyPlayOn(state) ?? (isStalled(state) ? 'mustPlay' : undefined);
}

function draw(state: FamilyState): FamilyState {
  const { hands, seat, stock } = state;
  const hand = [...hands[seat], ...stock.slice(-1)];
  return { ...state, hands: withItem(hands, seat, hand), stock: stock.slice(0, -1), drawn: true };
}

function endTurn(state: FamilyState): FamilyState {
  const { rules, seat, fines, fees, played, laid, stock } = state;
  return {
    ...state,
    seat: (seat + 1) % state.hands.length,
    turn: state.turn + 1,
    drawn: false,
    played: false,
    laid: false,
    passes: played || stock.length ? 0 : state.passes + 1,
    fines: withItem(fines, seat, fines[seat] + KING_FINE * kingsKept(state)),
    fees: rules.scoring === 'chips' && !laid ? withItem(fees, seat, fees[seat] + IDLE_FEE) : fees,
  };
}

function lay(state: FamilyState, from: string, to: FamilyPile): FamilyState | FamilyRefusal {
  const { piles, hands, seat } = state;
  const card = parseCard(from);
  if (card !== undefined) {
    if (!hands[seat].includes(card)) return 'notInHand';
    return (
      misfit(state, card, true, to) ?? {
        ...state,
        piles: { ...piles, [to]: [...piles[to], card] },
        hands: withItem(
          hands,
          seat,
          hands[seat].filter((held) => held !== card),
        ),
        played: true,
        laid: true,
      }
    );
  }
  const pile = piles[from as FamilyPile];
  if (!pile.length) return 'emptyPile';
  if (isCorner(from)) return 'cornerKeeps';
  return (
    misfit(state, pile[0], false, to) ?? {
      ...state,
      piles: { ...piles, [from]: [], [to]: [...piles[to], ...pile] },
      played: true,
    }
  );
}

function outcome(state: FamilyState, move: string): FamilyState | FamilyRefusal {
  if (isHandOver(state)) return 'handOver';
  if (move === DRAW) return whyNoDraw(state) ?? draw(state);
  if (move === END_TURN) return whyNoEnd(state) ?? endTurn(state);
  const wellFormed = /^([A2-9TJQK][CDHS]|[nwes1-4])[nwes1-4]$/.test(move);
  if (!wellFormed || sourceOf(move) === targetOf(move)) return 'notAMove';
  return whyNoPlay(state) ?? lay(state, sourceOf(move), targetOf(move) as FamilyPile);
}

function play(state: FamilyState, move: string): Played<FamilyState> | Refused<FamilyRefusal> {
  const result = outcome(state, move);
  return typeof result === 'string' ? { refused: result } : { move, state: result };
}

function legalMoves(state: FamilyState): Move[] {
  if (isHandOver(state)) return [];
  return [
    ...(whyNoPlay(state) ? [] : fittingPlays(state)),
    ...(whyNoDraw(state) ? [] : [DRAW]),
    ...(whyNoEnd(state) ? [] : [END_TURN]),
  ];
}

export const family: Rules<FamilyState, FamilyRefusal> = { legalMoves, play };

export const startFamily = (...deal: Parameters<typeof dealFamily>): Log<FamilyState> =>
  Log.start(family, dealFamily(...deal));
