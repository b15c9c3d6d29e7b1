import { lastIndexWhere } from '../../../core/arrays.ts';
import type { Move } from '../../../core/rules.ts';
import type { Verdict } from '../search/solution.ts';
import type { SolitaireState } from '../rules/rules.ts';
import { firstTurnOf } from '../rules/turns.ts';
import { KNOWN_STOCK, solitaireView } from '../rules/view.ts';
import { Adviser, keyOf, walk, type Advice } from './adviser.ts';
import { wait } from '../../../play/wait.ts';
import type { SolitaireSession } from './session.ts';

/** Someone playing quickly should not start a search with every move. */
const OUTLOOK_DELAY_MS = 250;
const STRIDE_GROWTH = 4;

/** The last position with a known win, and the two ways on from it. */
export interface TurningPoint {
  readonly played: Move;
  readonly winning: readonly Move[];
  /** Whether the move played is proven to lose. */
  readonly proven: boolean;
  /** How many moves stood before the rewind. */
  readonly left: number;
}

/** Everything that the solver does for a player: hints, the outlook, rewinding and playing out. */
export class Coach {
  watching?: 'running' | 'paused';
  private tracksOutlook = false;
  private readonly solver: Adviser;
  private readonly fairPlayer: Adviser;
  /** What has been put forward as better, for each position of that turn. */
  private readonly suggested = new Map<string, Advice>();
  private readonly chances = new WeakMap<SolitaireState, number>();

  constructor(
    private readonly session: SolitaireSession,
    /** Called when the outlook becomes known. */
    private readonly onOutlook: () => void,
  ) {
    this.solver = new Adviser(session.services.searcher, true);
    this.fairPlayer = new Adviser(session.services.searcher, false);
    session.listeners.add((change) => {
      const takenOver = change === 'play' || change === 'undo' || change === 'redo';
      if (takenOver || session.status !== 'playing') this.watching = undefined;
      this.proceed(session.changeSignal).catch((error: unknown) => session.services.failed(error));
    });
  }

  /** Whether the game can still be won; undefined until the solver has answered. */
  get outlook(): Verdict | undefined {
    const { status, finishingMove, log } = this.session;
    if (status === 'lost') return 'lost';
    const verdict = finishingMove ? 'won' : this.solver.verdictOf(log.state);
    if (verdict === 'won') return verdict;
    // A proof holds for every later position, even one that a new search could not decide.
    return log.steps.some(({ state }) => this.solver.verdictOf(state) === 'lost')
      ? 'lost'
      : verdict;
  }

  /** The chance to win from the open cards; undefined until it has been worked out. */
  get chance(): number | undefined {
    return this.chances.get(this.session.log.state);
  }

  /** Whether the deal itself is known to be lost. */
  get neverWinnable(): boolean {
    return this.solver.verdictOf(this.session.log.seek(0).state) === 'lost';
  }

  trackOutlook(track: boolean): void {
    if (track === this.tracksOutlook) return;
    this.tracksOutlook = track;
    this.session.changed('state');
  }

  /** Has the hints follow this line from here, to the end of the turn. */
  suggest(advice: Advice): void {
    const { state } = this.session.log;
    const { verdict, line } = advice;
    if (verdict === 'won') this.solver.remember(state, advice);
    this.suggested.clear();
    for (const [from, [position]] of walk(state, firstTurnOf(line)).entries())
      this.suggested.set(keyOf(position), { verdict, line: line.slice(from) });
  }

  /**
   * Resolves to undefined if the position changes before the answer comes. The answer is `fair` if
   * it owes nothing to the order of the stock.
   */
  async hint(fair: boolean): Promise<(Advice & { readonly fair: boolean }) | undefined> {
    const { log, positionSignal } = this.session;
    const adviser = fair ? this.fairPlayer : this.solver;
    const advice = await adviser.advise(log.state, positionSignal, !fair);
    if (!advice) return undefined;
    if (this.session.status === 'playing') this.session.countAid('hints');
    const suggested = this.suggested.get(keyOf(log.state));
    if (suggested) {
      const line = walk(log.state, suggested.line).map(([, move]) => move);
      const { verdict } = suggested;
      if (line[0] !== advice.line[0]) return { verdict, line, fair: verdict !== 'won' };
    }
    return { ...advice, fair, verdict: !fair && this.outlook === 'lost' ? 'lost' : advice.verdict };
  }

  /**
   * Goes back to the latest position with a known win. Every position before a winnable one is
   * winnable too, so a binary search finds it. It first looks only a little way back: a recent
   * mistake is the likeliest, and an early position that the solver cannot decide would mislead it.
   */
  async rewind(): Promise<TurningPoint | 'stillWinnable' | 'neverWinnable' | undefined> {
    const { session, solver } = this;
    const { positionSignal } = session;
    const { steps } = session.log;
    const verdictAt = (index: number): Verdict | undefined => solver.verdictOf(steps[index].state);
    const last = steps.length - 1;
    let won: number;
    for (let probe = last, stride = 1; ; stride *= STRIDE_GROWTH) {
      if (!(await solver.advise(steps[probe].state, positionSignal))) return undefined;
      won = lastIndexWhere(steps, (_, index) => verdictAt(index) === 'won');
      if (won === last) return 'stillWinnable';
      const doubtful = steps.findIndex((_, index) => index > won && verdictAt(index));
      if (doubtful === won + 1) break;
      probe = Math.max(doubtful - stride, Math.floor((won + doubtful) / 2));
    }
    if (won < 0) return 'neverWinnable';
    const advice = await solver.advise(steps[won].state, positionSignal);
    if (!advice) return undefined;
    session.seek(won);
    session.countAid('rewinds');
    this.suggest(advice);
    const proven = verdictAt(won + 1) === 'lost';
    return { played: steps[won + 1].move, winning: advice.line, proven, left: last };
  }

  /** Starts the solver playing if it knows a win, and resolves to its verdict. */
  async watch(): Promise<Verdict | undefined> {
    const { session } = this;
    const advice = await this.solver.advise(session.log.state, session.positionSignal);
    if (advice && session.status === 'playing') session.countAid('hints');
    if (advice?.verdict === 'won' && advice.line.length) this.setWatching('running');
    return advice?.verdict;
  }

  setWatching(watching: Coach['watching']): void {
    this.watching = watching;
    this.session.changed('state');
  }

  /** Plays the solver's next move. */
  async step(signal = this.session.positionSignal): Promise<void> {
    const advice = await this.solver.advise(this.session.log.state, signal);
    const move = advice?.line[0];
    if (move && !signal.aborted) this.session.playForSolver(move);
  }

  private async proceed(signal: AbortSignal): Promise<void> {
    const { session } = this;
    if (!session.awake || session.finishingMove) return;
    if (this.watching === 'running') {
      if (session.presence === 'covered') return;
      if (await wait(session.services.pace('watch'), signal)) await this.step(signal);
    } else if (this.tracksOutlook && session.status === 'playing') await this.lookOut(signal);
  }

  /** The outlook is help from the moment that any of it is shown. */
  private async lookOut(signal: AbortSignal): Promise<void> {
    const { session } = this;
    const { state } = session.log;
    if (!(await wait(OUTLOOK_DELAY_MS, signal))) return;
    if (state.d.length > KNOWN_STOCK && this.chance === undefined) {
      const chance = await session.services.searcher.run('chance', solitaireView(state), signal);
      if (chance === undefined) return;
      this.chances.set(state, chance);
      this.showOutlook();
    }
    if (!this.outlook && (await this.solver.advise(state, signal))) this.showOutlook();
  }

  private showOutlook(): void {
    this.onOutlook();
    this.session.noteHelp('outlook');
  }
}
