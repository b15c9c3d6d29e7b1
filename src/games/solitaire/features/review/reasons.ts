// Why a move was a mistake, read from the cards: what it did, and what the better moves do.
import { lastOf } from '../../../../core/arrays.ts';
import { rankOf, suitOf, type Card } from '../../../../core/cards.ts';
import { DRAW, isCorner, sourceOf, targetOf, topOf, type Move } from '../../../../core/rules.ts';
import type { Habit } from '../../rules/habits.ts';
import {
  CROSS,
  WASTE,
  buildsOn,
  cornerFor,
  homeCount,
  isWon,
  stateAfter,
} from '../../rules/rules.ts';
import type { SolitairePile, SolitaireState } from '../../rules/rules.ts';
import { firstTurnOf } from '../../rules/turns.ts';
import { KNOWN_STOCK } from '../../rules/view.ts';

/** Each kind of reason, and its habit. words.ts says what each means. */
const HABIT_OF = {
  coveredHome: 'cover',
  coveredPlace: 'cover',
  coveredSpace: 'idle',
  leftBuried: 'dig',
  leftSpace: 'dig',
  leftHome: 'dig',
  leftCross: 'dig',
  spentSpace: 'space',
  takenSpace: 'space',
  needlessSpace: 'space',
  blockedHome: 'haste',
  blockedMove: 'haste',
  missedSpace: 'haste',
  takenPlace: 'haste',
  couldWait: 'haste',
  couldStay: 'haste',
  neededInPlay: 'haste',
  wrongPlace: 'haste',
  wrongOrder: 'haste',
} as const satisfies Record<string, Habit>;

export interface Reason {
  readonly kind: keyof typeof HABIT_OF;
  readonly card: Card;
  readonly other?: Card;
  /** The lowest card that the better moves take off the waste, and the move played left there. */
  readonly saved?: Card;
  /** The index of the better move that does what the reason says was missed. */
  readonly point?: number;
}

/** A move in terms of its cards. `under` is absent for a corner or a space. */
interface Play {
  readonly card: Card;
  readonly home: boolean;
  readonly under?: Card;
}

function playOf(state: SolitaireState, move: Move): Play {
  const [card = 0, under] = [sourceOf(move), targetOf(move)].map((name) =>
    topOf(state[name as SolitairePile]),
  );
  return isCorner(targetOf(move)) ? { card, home: true } : { card, home: false, under };
}

const intoSpace = ({ home, under }: Play): boolean => !home && under === undefined;

const firstPlayOf = (plays: Play[], card?: Card): number =>
  plays.findIndex((play) => play.card === card);

const topsOf = (state: SolitaireState): Card[] => CROSS.flatMap((name) => topOf(state[name]) ?? []);

/** The cards that lie on no other. */
const bottomsOf = (state: SolitaireState): Card[] =>
  CROSS.flatMap((name) => state[name].slice(0, 1));

const spacesIn = (state: SolitaireState): number =>
  CROSS.filter((name) => !state[name].length).length;

function reasonForTurning(before: SolitaireState, after: SolitaireState, plays: Play[]): Reason {
  const freed = before.t.slice(after.t.length);
  const card = lastOf(freed);
  if (card === undefined) {
    const point = plays.findIndex(({ home }) => home);
    if (spacesIn(after) > spacesIn(before)) return { kind: 'leftSpace', card: plays[0].card };
    return point < 0
      ? { kind: 'leftCross', card: plays[0].card }
      : { kind: 'leftHome', card: plays[point].card, point };
  }
  const saved = freed.reduce((lowest, one) => (rankOf(one) <= rankOf(lowest) ? one : lowest));
  const covered = { card, saved, point: firstPlayOf(plays, card) };
  if (cornerFor(before, card)) return { kind: 'coveredHome', ...covered };
  const other = topsOf(before).find((top) => buildsOn(card, top));
  if (other !== undefined) return { kind: 'coveredPlace', other, ...covered };
  if (spacesIn(before)) return { kind: 'coveredSpace', ...covered };
  return { kind: 'leftBuried', card: saved, saved, point: firstPlayOf(plays, saved) };
}

function reasonForPlaying(
  before: SolitaireState,
  after: SolitaireState,
  plays: Play[],
  played: Play,
): Reason {
  const { card, home, under } = played;
  const instead = firstPlayOf(plays, card);
  const stays = instead < 0;
  const guest = plays.findIndex((play) => play.under === card);
  const blocked = firstPlayOf(plays, under);
  if (home && guest >= 0)
    return { kind: 'neededInPlay', card, other: plays[guest].card, point: guest };
  if (blocked >= 0 && (stays || blocked < instead)) {
    const goesHome = plays[blocked].home && cornerFor(before, plays[blocked].card);
    return { kind: goesHome ? 'blockedHome' : 'blockedMove', card, other: under, point: blocked };
  }
  if (intoSpace(played) && stays) {
    const other = bottomsOf(after).find((bottom) => !bottomsOf(before).includes(bottom));
    const point = plays.findIndex((play) => play.card === other && intoSpace(play));
    return point < 0 ? { kind: 'spentSpace', card } : { kind: 'takenSpace', card, other, point };
  }
  if (intoSpace(played) && !intoSpace(plays[instead]))
    return { kind: 'needlessSpace', card, point: instead };
  if (instead === 0) return { kind: 'wrongPlace', card };
  if (!home && spacesIn(after) > spacesIn(before) && !isWon(after))
    return { kind: 'missedSpace', card };
  if (!stays) return { kind: 'wrongOrder', card, point: instead };
  if (home) return { kind: 'couldStay', card };
  const rival = topsOf(before).find((top) => rankOf(top) === rankOf(card));
  return rival === undefined
    ? { kind: 'couldWait', card, other: under }
    : { kind: 'takenPlace', card, other: rival };
}

/** `played` cannot be taken back, and `better` begins with another move. */
export function reasonFor(before: SolitaireState, played: Move, better: readonly Move[]): Reason {
  const plays: Play[] = [];
  let after = before;
  for (const move of firstTurnOf(better).filter((one) => one !== DRAW)) {
    plays.push(playOf(after, move));
    after = stateAfter(after, move);
  }
  return played === DRAW
    ? reasonForTurning(before, after, plays)
    : reasonForPlaying(before, after, plays, playOf(before, played));
}

export const habitOf = (before: SolitaireState, { kind }: Reason): Habit =>
  before.d.length <= KNOWN_STOCK ? 'ending' : HABIT_OF[kind];

/** Whether a card was never played from the waste, and its suit went home right up to it. */
export const heldUpSuit = (end: SolitaireState, card: Card): boolean =>
  end[WASTE].includes(card) && homeCount(end, suitOf(card)) === rankOf(card);
