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
  needlessSpace: 'space',
  blockedHome: 'haste',
  blockedMove: 'haste',
  missedSpace: 'haste',
  couldWait: 'haste',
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

const spacesIn = (state: SolitaireState): number =>
  CROSS.filter((name) => !state[name].length).length;

function reasonForTurning(before: SolitaireState, after: SolitaireState, plays: Play[]): Reason {
  const freed = before.t.slice(after.t.length);
  const card = lastOf(freed);
  if (card === undefined) {
    const sent = plays.find(({ home }) => home);
    if (spacesIn(after) > spacesIn(before)) return { kind: 'leftSpace', card: plays[0].card };
    return sent
      ? { kind: 'leftHome', card: sent.card }
      : { kind: 'leftCross', card: plays[0].card };
  }
  const saved = freed.reduce((lowest, one) => (rankOf(one) <= rankOf(lowest) ? one : lowest));
  if (cornerFor(before, card)) return { kind: 'coveredHome', card, saved };
  const tops = CROSS.flatMap((name) => topOf(before[name]) ?? []);
  const other = tops.find((top) => buildsOn(card, top));
  if (other !== undefined) return { kind: 'coveredPlace', card, other, saved };
  if (spacesIn(before)) return { kind: 'coveredSpace', card, saved };
  return { kind: 'leftBuried', card: saved, saved };
}

function reasonForPlaying(
  before: SolitaireState,
  after: SolitaireState,
  plays: Play[],
  played: Play,
): Reason {
  const { card, home, under } = played;
  const instead = plays.find((play) => play.card === card);
  const guest = plays.find((play) => play.under === card);
  const blocked = plays.find((play) => play.card === under);
  if (home && guest) return { kind: 'neededInPlay', card, other: guest.card };
  if (blocked && !(instead && plays.indexOf(instead) < plays.indexOf(blocked))) {
    const kind = blocked.home && cornerFor(before, blocked.card) ? 'blockedHome' : 'blockedMove';
    return { kind, card, other: under };
  }
  if (intoSpace(played) && !instead) return { kind: 'spentSpace', card };
  if (intoSpace(played) && instead && !intoSpace(instead)) return { kind: 'needlessSpace', card };
  if (instead && instead === plays[0]) return { kind: 'wrongPlace', card };
  if (!home && spacesIn(after) > spacesIn(before) && !isWon(after))
    return { kind: 'missedSpace', card };
  return { kind: instead ? 'wrongOrder' : 'couldWait', card };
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
