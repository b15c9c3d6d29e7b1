import { firstOf, itemAt, lastOf } from '../../../core/arrays.ts';
import type { Log } from '../../../core/log.ts';
import { firstDealOf, resultLine, wholeLog, type PlayedHand } from '../../../core/record.ts';
import { splitMoves, type Move, type Refused } from '../../../core/rules.ts';
import type { Task } from '../../../core/task.ts';
import type { FamilyRecord, Setup } from './record.ts';
import { isHandOver, startFamily, type FamilyState } from './rules.ts';
import { dealerOf, handPoints, winnersAfter } from './scoring.ts';
import { houseRules } from './match-rules.ts';
import type { Standing } from './view.ts';

export interface FinishedHand extends PlayedHand {
  /** By seat: what it cost, and the totals after it. */
  readonly points: readonly number[];
  readonly totals: readonly number[];
}

/** The hand being played and the hands before it. Immutable: each change is another match. */
export class Match {
  private constructor(
    readonly table: Setup,
    readonly earlier: readonly FinishedHand[],
    readonly deal: number,
    readonly log: Log<FamilyState>,
  ) {}

  /** Deals the first hand, or the one that follows `earlier`. */
  static deal(table: Setup, deal: number, earlier: readonly FinishedHand[] = []): Match {
    const { seats } = table;
    const dealer = dealerOf(firstOf(earlier)?.deal ?? deal, seats.length, earlier.length);
    const log = startFamily(deal, seats.length, houseRules(table), (dealer + 1) % seats.length);
    return new Match(table, earlier, deal, log);
  }

  get handOver(): boolean {
    return isHandOver(this.log.state);
  }

  /** Every hand that is over, this one included. */
  get finished(): readonly FinishedHand[] {
    if (!this.handOver) return this.earlier;
    const { deal, log, totals } = this;
    return [
      ...this.earlier,
      { deal, moves: log.moves.join(' '), points: handPoints(log.state), totals },
    ];
  }

  /** By seat, the points of every hand that is over. */
  get totals(): readonly number[] {
    const before = this.totalsBefore;
    if (!this.handOver) return before;
    return handPoints(this.log.state).map((points, seat) => before[seat] + points);
  }

  /** The seats that have won the match; none while it goes on. */
  get winners(): number[] {
    const { standing } = this;
    if (!this.handOver) return [];
    return standing ? winnersAfter(this.totals, standing) : [this.log.state.seat];
  }

  /** Whether a person won this hand or, once the match is over, the match. */
  get status(): 'playing' | 'won' | 'lost' {
    if (!this.handOver) return 'playing';
    const winners = this.winners.length ? this.winners : [this.log.state.seat];
    return winners.some((seat) => !this.table.seats[seat].bot) ? 'won' : 'lost';
  }

  get standing(): Standing | undefined {
    const { target, handCount } = this.table;
    if (!target) return undefined;
    const counted = handCount ? { handsToCome: handCount - this.earlier.length - 1 } : {};
    return { target, totals: this.totalsBefore, ...counted };
  }

  /** The same hand, at another point. */
  withLog(log: Log<FamilyState>): Match {
    return new Match(this.table, this.earlier, this.deal, log);
  }

  play(seat: number, move: string): Match | Refused {
    if (seat !== this.log.state.seat && !this.handOver) return { refused: 'notYourTurn' };
    const next = this.log.play(move);
    return 'refused' in next ? next : this.withLog(next);
  }

  /** The match after these moves, or undefined if one of them cannot be played. */
  after(moves: readonly Move[]): Match | undefined {
    const { log, fault } = this.log.replay(moves);
    return fault ? undefined : this.withLog(log);
  }

  /** Call it once this hand is over. */
  nextHand(deal: number): Match {
    return Match.deal(this.table, deal, this.finished);
  }

  private get totalsBefore(): readonly number[] {
    return lastOf(this.earlier)?.totals ?? this.table.seats.map(() => 0);
  }
}

/** A saved match as each of its hands was dealt. It stops at a hand whose moves do not end it. */
export function* handsOf(record: FamilyRecord): Generator<Match, void> {
  let match = Match.deal(record.table, firstDealOf(record));
  yield match;
  for (const [hand, { moves }] of record.hands.entries()) {
    const ended = match.after(splitMoves(moves));
    if (!ended?.handOver) return;
    yield (match = ended.nextHand((itemAt(record.hands, hand + 1) ?? record).deal));
  }
}

/** A match as it ended. A player may have undone its end and dealt on, so it is searched for. */
export function* finishedMatch(record: FamilyRecord): Task<Match | undefined> {
  const line = resultLine(record);
  for (const dealt of handsOf(record)) {
    const ended = dealt.after(line);
    if (ended?.winners.length && ended.status === record.result?.status) return ended;
    yield;
  }
  return undefined;
}

/** Replays all of a record. Returns the field that the rules contradict, if there is one. */
export function* verify(record: FamilyRecord): Task<string | undefined> {
  let last: Match | undefined;
  for (last of handsOf(record)) yield;
  if (last?.earlier.length !== record.hands.length) return 'hands';
  if (!last.after(splitMoves(wholeLog(record)))) return 'moves';
  return !record.result || (yield* finishedMatch(record)) ? undefined : 'result';
}
