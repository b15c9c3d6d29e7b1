import { itemAt } from '../../../core/arrays.ts';
import type { Log, Step } from '../../../core/log.ts';
import { DRAW, type Move } from '../../../core/rules.ts';
import type { Searcher } from '../../../worker/searcher.ts';
import type { BotLevel } from '../rules/record.ts';
import { END_TURN, type FamilyState } from '../rules/rules.ts';
import { seatView, type Standing } from '../rules/view.ts';
import type { FamilyJobs } from '../search/jobs.ts';

/** What a bot is asked. Its answer is undefined if the signal aborts first. */
interface Request {
  readonly level: BotLevel;
  readonly log: Log<FamilyState>;
  readonly standing?: Standing;
  readonly signal: AbortSignal;
}

/** Asks the bots for their moves, and hands them only their seat's view. */
export class BotPlayer {
  private plan?: { readonly from: Step<FamilyState>; readonly moves: readonly Move[] };

  constructor(private readonly searcher: Searcher<FamilyJobs>) {}

  restOfTurn({ level, log, standing, signal }: Request): Promise<Move[] | undefined> {
    return this.searcher.run('planTurn', { level, view: seatView(log, standing) }, signal);
  }

  /**
   * A turn is always planned from its start, so that a reload in the middle of it changes nothing.
   * Only if the moves made are not that plan's is the rest planned from here.
   */
  async nextMove(request: Request): Promise<Move | undefined> {
    const { log } = request;
    let start = log.step;
    while (start.previous && start.move !== END_TURN && start.move !== DRAW) start = start.previous;
    for (const from of [start, log.step]) {
      if (this.plan?.from !== from) {
        const moves = await this.restOfTurn({ ...request, log: log.seek(from.count) });
        if (!moves) return undefined;
        this.plan = { from, moves };
      }
      const { moves } = this.plan;
      const made = log.moves.slice(from.count);
      if (made.every((move, index) => move === moves[index])) return itemAt(moves, made.length);
    }
    return undefined;
  }
}
