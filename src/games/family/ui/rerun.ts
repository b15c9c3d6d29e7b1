import type { FamilySession } from '../play/session.ts';
import { wait } from '../../../play/wait.ts';
import { viewFor, type MatchView } from '../rules/match-view.ts';

/** In milliseconds, for each move. It is for seeing, so no setting hurries it. */
const PACE_MS = 750;

/** Shows the others' last turns again. The game itself stays where it is. */
export class Rerun {
  /** The earlier position on show, while it runs. */
  view?: MatchView;
  private running?: AbortController;

  constructor(
    private readonly session: FamilySession,
    private readonly redraw: () => void,
  ) {}

  async start(): Promise<void> {
    this.stop();
    const { signal } = (this.running = new AbortController());
    const { match, log, view } = this.session;
    const since = view.turn - view.table.seats.length + 1;
    const steps = log.steps.filter(({ state }) => state.turn >= since && state.turn < view.turn);
    for (const { count } of steps) {
      this.view = viewFor(match.withLog(log.seek(count)), view.viewer);
      this.redraw();
      if (!(await wait(PACE_MS, signal))) return;
    }
    this.stop();
  }

  /** Returns whether it was running. */
  stop(): boolean {
    if (!this.view) return false;
    this.running?.abort();
    this.view = undefined;
    this.redraw();
    return true;
  }
}
