// What the entries of a shared table's log mean. The log only grows, so undo is an entry too, and
// each deal comes from the table's seed, so two phones that deal at once deal the same cards.
import * as v from 'valibot';
import { wholeNumber } from '../../../../core/record.ts';
import { DRAW, splitMoves, type Refused } from '../../../../core/rules.ts';
import { randomDeal, seededRandom } from '../../../../core/shuffle.ts';
import type { Copy } from '../../../../relay/messages.ts';
import { Match } from '../../rules/match.ts';
import { matchSetupSchema } from '../../rules/record.ts';
import { END_TURN } from '../../rules/rules.ts';

export const UNDO = 'undo';
/** The next hand, or after the last one a rematch. */
export const DEAL = 'deal';

const setupSchema = v.object({ table: matchSetupSchema, seed: wholeNumber(0, 2 ** 32 - 1) });
export type TableSetup = v.InferOutput<typeof setupSchema>;

/** Keeps the seeds of a table's deals far apart. */
const SEED_STEP = 0x9e3779b9;

/** The table after some of its log. */
export interface TableStep {
  readonly match: Match;
  /** How many matches, and how many deals, came before this one. */
  readonly round: number;
  readonly deals: number;
  /** The entry that led here, and how many characters of the log it ends at. */
  readonly entry: string;
  readonly end: number;
  readonly previous?: TableStep;
  /** Where undo leads, while that is within the turn and hides no card again. */
  readonly undoesTo?: TableStep;
}

/** A log, and the step that it has come to. */
export class TableLog {
  private constructor(
    readonly setup: TableSetup,
    readonly log: string,
    readonly now: TableStep,
  ) {}

  /** Undefined unless the rules allow all of the copy. */
  static of(copy: Copy): TableLog | undefined {
    const { success, output: setup } = v.safeParse(setupSchema, copy.setup);
    if (!success) return undefined;
    const match = Match.deal(setup.table, dealOf(setup, 0));
    return new TableLog(setup, '', { match, round: 0, deals: 0, entry: DEAL, end: 0 }).to(copy);
  }

  /** The same for another copy of this table. Only what differs is replayed. */
  to({ log, seating, proposal = seating }: Copy): TableLog | undefined {
    const { seats } = this.setup.table;
    const fits = [seating, proposal].every(
      ({ places }) =>
        places.length === seats.length &&
        places.every(({ holder }, seat) => (holder === 'bot') === Boolean(seats[seat].bot)),
    );
    if (!fits) return undefined;
    let step = this.now;
    while (step.previous && !log.startsWith(this.log.slice(0, step.end))) step = step.previous;
    for (const entry of splitMoves(log.slice(step.end))) {
      const next = this.after(step, entry);
      if ('refused' in next || !log.startsWith(`${entry} `, step.end)) return undefined;
      step = next;
    }
    return step.end === log.length ? new TableLog(this.setup, log, step) : undefined;
  }

  /** The steps that lead here from an earlier log; undefined if this is not its sequel. */
  since(earlier: TableLog): TableStep[] | undefined {
    if (!this.log.startsWith(earlier.log)) return undefined;
    const steps: TableStep[] = [];
    for (let at = this.now; at.previous && at.end > earlier.log.length; at = at.previous)
      steps.push(at);
    return steps.reverse();
  }

  /** Why an entry cannot come next, if it cannot. */
  refuses(entry: string): Refused | undefined {
    const next = this.after(this.now, entry);
    return 'refused' in next ? next : undefined;
  }

  private after(previous: TableStep, entry: string): TableStep | Refused {
    const { match, round, deals, undoesTo } = previous;
    const place = { entry, end: previous.end + entry.length + 1, previous };
    if (entry === UNDO) return undoesTo ? { ...undoesTo, ...place } : { refused: 'notYourTurn' };
    if (entry === DEAL) {
      if (!match.handOver) return { refused: 'notAMove' };
      const deal = dealOf(this.setup, deals + 1);
      const rematch = match.winners.length > 0;
      const next = rematch ? Match.deal(this.setup.table, deal) : match.nextHand(deal);
      return { ...place, match: next, round: round + Number(rematch), deals: deals + 1 };
    }
    const next = match.play(match.log.state.seat, entry);
    if ('refused' in next) return next;
    const final = entry === DRAW || entry === END_TURN || next.handOver;
    return { ...place, match: next, round, deals, undoesTo: final ? undefined : previous };
  }
}

const dealOf = ({ seed }: TableSetup, deals: number): number =>
  randomDeal(seededRandom(seed + Math.imul(deals, SEED_STEP)));
