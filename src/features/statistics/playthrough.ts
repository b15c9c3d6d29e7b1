import { isHandOver, type FamilyState } from '../../games/family/rules/rules.ts';
import { matchWinners, totalPoints } from '../../games/family/rules/scoring.ts';
import { Log } from '../../core/log.ts';
import { resultOf } from '../../core/record.ts';
import type { FamilyRecord, GameRecord, SolitaireRecord } from '../../core/record.ts';
import { splitMoves, type Move } from '../../core/rules.ts';
import { isWon, startSolitaire } from '../../games/solitaire/rules/rules.ts';
import { startHand } from '../../games/family/play/session.ts';

/** Work that pauses often, so that whoever runs it can let the page paint. */
export type Work<Result> = Generator<void, Result, void>;

const MOVES_BETWEEN_PAUSES = 2000;

export interface Hand {
  readonly deal: number;
  readonly moves: readonly Move[];
}

/** The position after these moves, or undefined if one of them cannot be played. */
function* endOf<State>(start: Log<State>, moves: readonly Move[]): Work<State | undefined> {
  let { state } = start;
  for (let first = 0; first < moves.length; first += MOVES_BETWEEN_PAUSES) {
    // From a fresh log each time, so that the steps passed can be collected.
    const slice = moves.slice(first, first + MOVES_BETWEEN_PAUSES);
    const { log, fault } = Log.start(start.rules, state).replay(slice);
    if (fault) return undefined;
    state = log.state;
    yield;
  }
  return state;
}

const wholeLog = ({ moves, undone }: GameRecord): Move[] => splitMoves(`${moves} ${undone}`);

/** The moves that led to a game's result, which the log may since have left. */
export function resultLine(record: GameRecord): Move[] {
  const result = resultOf(record);
  return splitMoves(result?.line ?? '').slice(0, result?.moveCount);
}

export interface Match {
  readonly hands: Hand[];
  readonly totals: number[];
  readonly winners: number[];
}

/** A match as it ended. A player may have undone its end and dealt on, so it is searched for. */
export function* finishedMatch(record: FamilyRecord): Work<Match | undefined> {
  const { table, result } = record;
  const hands = [...record.hands, record].map(({ deal, moves }) => ({
    deal,
    moves: splitMoves(moves),
  }));
  const line = resultLine(record);
  const endings: FamilyState[] = [];
  for (const [hand, { deal, moves }] of hands.entries()) {
    const start = startHand(record, hand);
    const last = yield* endOf(start, line);
    if (last && isHandOver(last)) {
      const totals = totalPoints(table.seats.length, [...endings, last]);
      const winners = table.target ? matchWinners(totals, table.target) : [last.seat];
      const status = winners.some((seat) => !table.seats[seat].bot) ? 'won' : 'lost';
      if (winners.length && status === result?.status)
        return { hands: [...hands.slice(0, hand), { deal, moves: line }], totals, winners };
    }
    const ending = yield* endOf(start, moves);
    if (!ending) break;
    endings.push(ending);
  }
  return undefined;
}

function* checkSolitaire(record: SolitaireRecord): Work<string | undefined> {
  const start = startSolitaire(record.deal);
  const log = wholeLog(record);
  const end = yield* endOf(start, log);
  if (!end) return 'moves';
  const { result } = record;
  if (!result) return undefined;
  const line = resultLine(record);
  const same = result.line === undefined && line.length === log.length;
  const last = same ? end : yield* endOf(start, line);
  const sound = last && line.length === result.moveCount;
  return sound && isWon(last) === (result.status !== 'lost') ? undefined : 'result';
}

function* checkFamily(record: FamilyRecord): Work<string | undefined> {
  for (const [hand, { moves }] of record.hands.entries()) {
    const end = yield* endOf(startHand(record, hand), splitMoves(moves));
    if (!end || !isHandOver(end)) return 'hands';
  }
  if (!(yield* endOf(startHand(record, record.hands.length), wholeLog(record)))) return 'moves';
  return !record.result || (yield* finishedMatch(record)) ? undefined : 'result';
}

/** Replays all of a record. Returns the field that the rules contradict, if there is one. */
export const checkPlay = (record: GameRecord): Work<string | undefined> =>
  record.game === 'family' ? checkFamily(record) : checkSolitaire(record);

/** How long work may hold up the page, in milliseconds. */
const SLICE_MS = 25;

/** Runs work in slices. Resolves to undefined if the signal aborts first. */
export async function gently<Result>(
  work: Work<Result>,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  while (!signal?.aborted) {
    const until = performance.now() + SLICE_MS;
    do {
      const next = work.next();
      if (next.done) return next.value;
    } while (performance.now() < until);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return undefined;
}
