import * as v from 'valibot';
import { isHandOver, startFamily, type FamilyState } from '../../games/family/rules/rules.ts';
import * as scoring from '../../games/family/rules/scoring.ts';
import { seatView } from '../../games/family/rules/view.ts';
import type { Log } from '../../core/log.ts';
import {
  BOT_LEVELS,
  FEWEST_SEATS,
  HIGHEST_TARGET,
  MOST_HANDS,
  MOST_SEATS,
  SCORINGS,
} from '../../games/family/rules/record.ts';
import { goingOut, planTurn } from '../../games/family/search/bots.ts';
import { complete } from '../../core/task.ts';
import { checked, demand, flag, objectOf, wholeNumber } from './checks.ts';
import { after, cardsOf, dealNumber, pilesOf, type Position, positionOf } from './playing.ts';

export type FamilyPile = 'n' | 'w' | 'e' | 's' | '1' | '2' | '3' | '4' | 'd';
export type BotLevel = 'easy' | 'normal' | 'keen' | 'sharp' | 'hard';

export interface FamilyOptions {
  /** 2 (the default) to 6. */
  readonly players?: number;
  /** The seat that begins, from 0. By default it is drawn by lot from the deal, as in the app. */
  readonly first?: number;
  /** Kings go only to corners, and each one kept past a turn is fined. */
  readonly kingsFirst?: boolean;
  /** The draw closes a turn. */
  readonly drawAtEnd?: boolean;
  /** A turn cannot end while a card in the hand has a place. */
  readonly mustPlay?: boolean;
  /** A King dealt to a side goes to a corner, and the side gets another card. */
  readonly kingsOut?: boolean;
  /** What a hand costs. With `chips`, points are the chips lost, and negative for a gain. */
  readonly scoring?: 'standard' | 'face-value' | 'chips';
  /** A Quick game has no fines: under `kingsFirst`, a King has to be played. */
  readonly quick?: boolean;
}

/** Where a match stood before this hand. */
export interface Standing {
  readonly totals: readonly number[];
  readonly target: number;
  /** In a match of a number of hands, how many are to follow this one. */
  readonly handsToCome?: number;
}

export interface FamilyHand extends Position<FamilyHand, FamilyPile> {
  /** The options that it was dealt with, defaults filled in. */
  readonly options: Required<FamilyOptions>;
  /** Each seat's cards. */
  readonly hands: readonly (readonly string[])[];
  /** Whose turn it is. */
  readonly seat: number;
  /** Once the hand is over: who went out, and each seat's penalty, fines included. */
  readonly result: { readonly wentOut: number; readonly points: readonly number[] } | null;
  /**
   * The rest of the turn as a bot would play it, seeing only what a person in that seat would. There
   * are no moves once the hand is over.
   */
  botMoves(level: BotLevel, standing?: Standing): string[];
  /** Moves that empty the hand in this turn, from here; none if there is no way. It reads no hidden card. */
  goingOut(): string[];
}

const OPTIONS = objectOf('the options', {
  players: v.nullish(wholeNumber('players', FEWEST_SEATS, MOST_SEATS), FEWEST_SEATS),
  // Its range depends on the players.
  first: v.unknown(),
  kingsFirst: flag('kingsFirst'),
  drawAtEnd: flag('drawAtEnd'),
  mustPlay: flag('mustPlay'),
  kingsOut: flag('kingsOut'),
  scoring: v.optional(
    v.picklist(SCORINGS, demand(`scoring must be one of ${SCORINGS.join(', ')}`)),
    'standard',
  ),
  quick: flag('quick'),
});

const LEVEL = v.picklist(BOT_LEVELS, demand(`level must be one of ${BOT_LEVELS.join(', ')}`));

const standingOf = (fewest: number, most: number) =>
  objectOf('the standing', {
    totals: v.pipe(
      v.custom<unknown[]>(
        (totals) => Array.isArray(totals) && totals.length >= fewest && totals.length <= most,
        demand('totals must hold a number for each player'),
      ),
      v.array(wholeNumber('A total', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)),
    ),
    target: wholeNumber('target', 1, HIGHEST_TARGET),
    handsToCome: v.optional(wholeNumber('handsToCome', 0, MOST_HANDS - 1)),
  });

function botMoves(start: Log<FamilyState>, level: BotLevel, standing?: Standing): string[] {
  const players = start.state.hands.length;
  checked(LEVEL, level);
  checked(v.optional(standingOf(players, players)), standing);
  // A bot plans its plays only after it has seen the card that it drew.
  const moves: string[] = [];
  let log = start;
  while (log.state.turn === start.state.turn && !isHandOver(log.state)) {
    const plan = complete(planTurn({ level, view: seatView(log, standing) }));
    log = after(log, plan);
    moves.push(...plan);
  }
  return moves;
}

function position(
  deal: number,
  options: Required<FamilyOptions>,
  log: Log<FamilyState>,
): FamilyHand {
  const { state } = log;
  return positionOf(log, (next) => position(deal, options, next), {
    deal,
    options,
    piles: pilesOf({ ...state.piles, d: state.stock }),
    hands: Object.freeze(state.hands.map(cardsOf)),
    seat: state.seat,
    result: isHandOver(state)
      ? Object.freeze({ wentOut: state.seat, points: Object.freeze(scoring.handPoints(state)) })
      : null,
    botMoves: (level, standing) => botMoves(log, level, standing),
    goingOut: () => complete(goingOut(seatView(log))),
  });
}

/** Deals a hand of the family game, by its number from 1 to 999,999. */
export function family(deal: number | string, options: FamilyOptions = {}): FamilyHand {
  const number = dealNumber(deal);
  const { players, first: asked, quick, ...rules } = checked(OPTIONS, options);
  const leftOfDealer = (scoring.dealerOf(number, players, 0) + 1) % players;
  const first = checked(wholeNumber('first', 0, players - 1), asked ?? leftOfDealer);
  return position(
    number,
    Object.freeze({ players, first, ...rules, quick }),
    startFamily(number, players, { ...rules, scored: !quick }, first),
  );
}

/** The seats with the lowest total, once anyone has reached the target; until then none. */
export function matchWinners(totals: readonly number[], target: number): number[] {
  checked(standingOf(FEWEST_SEATS, MOST_SEATS), { totals, target });
  return scoring.matchWinners(totals, target);
}
