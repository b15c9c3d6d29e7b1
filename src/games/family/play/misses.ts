// What a person overlooked in a hand. It is judged from their seat's view at the time, and nothing else.
import { lastOf } from '../../../core/arrays.ts';
import { cardText, type Card } from '../../../core/cards.ts';
import type { Log, Step } from '../../../core/log.ts';
import { CORNERS, type Move } from '../../../core/rules.ts';
import type { Searcher } from '../../../worker/searcher.ts';
import { family, isKing, isPlay, type FamilyState } from '../rules/rules.ts';
import { seatView } from '../rules/view.ts';
import type { FamilyJobs } from '../search/jobs.ts';

/** For each turn. A way out that takes longer to find goes unmentioned, and the score sheet stays quick. */
const MOST_POSITIONS = 5000;

export interface Miss {
  /** Where the chance was. */
  readonly state: FamilyState;
  /** The plays that would have taken it. */
  readonly moves: readonly Move[];
  /** The King that was kept. Without one, the plays go out. */
  readonly king?: Card;
}

/** For each turn that a seat ended with cards in hand, its steps that allowed a play. */
function chancesOf({ steps, state: end }: Log<FamilyState>, seat: number): Step<FamilyState>[][] {
  const turns = new Map<number, Step<FamilyState>[]>();
  for (const step of steps) {
    const { state } = step;
    if (state.seat === seat && state.turn < end.turn && family.legalMoves(state).some(isPlay))
      turns.set(state.turn, [...(turns.get(state.turn) ?? []), step]);
  }
  return [...turns.values()];
}

/** The first King kept past a turn, or the first that was never played. Winning with no fine excuses it. */
function keptKing(hand: Log<FamilyState>, seat: number): Miss | undefined {
  const { hands, fines } = hand.state;
  const { moves } = hand;
  if (!hands[seat].length && !fines[seat]) return undefined;
  const kept = chancesOf(hand, seat).flatMap((steps) => {
    const { state, count } = lastOf(steps) as Step<FamilyState>;
    // There are as many corners as Kings, so a King in the hand always has one.
    const corner = CORNERS.find((name) => !state.piles[name].length);
    const kings = isPlay(moves[count]) ? [] : state.hands[seat].filter(isKing);
    return kings.map((king) => ({ state, king, moves: [`${cardText(king)}${corner}`] }));
  });
  return kept.find(({ king }) => hands[seat].includes(king)) ?? kept.shift();
}

interface Request {
  /** A hand that is over. */
  readonly hand: Log<FamilyState>;
  readonly seats: readonly number[];
  /** A hint can advise keeping a King, which is then nothing to point out. */
  readonly hinted?: boolean;
  readonly searcher: Searcher<FamilyJobs>;
  readonly signal: AbortSignal;
}

async function missedWayOut(
  { hand, searcher, signal }: Request,
  seat: number,
): Promise<Miss | undefined> {
  for (const [{ state, count }] of chancesOf(hand, seat)) {
    const moves = await searcher.run(
      'goingOutBriefly',
      { view: seatView(hand.seek(count)), most: MOST_POSITIONS },
      signal,
    );
    if (moves?.length) return { state, moves };
  }
  return undefined;
}

/** For each of the seats: the first turn in which they could have gone out, and a King that they kept. */
export async function findMisses(request: Request): Promise<Miss[]> {
  const misses: Miss[] = [];
  for (const seat of request.seats) {
    const [out, king] = [await missedWayOut(request, seat), keptKing(request.hand, seat)];
    if (out) misses.push(out);
    if (king && !request.hinted && king.state.turn !== out?.state.turn) misses.push(king);
  }
  return misses.sort((one, other) => one.state.turn - other.state.turn);
}
