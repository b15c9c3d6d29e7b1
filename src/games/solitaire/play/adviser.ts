import { isCorner, sourceOf, targetOf, type Move } from '../../../core/rules.ts';
import { IN_PLAY, isWon, solitaire, type SolitaireState, stateAfter } from '../rules/rules.ts';
import { firstTurnOf } from '../rules/turns.ts';
import { KNOWN_STOCK, solitaireView } from '../rules/view.ts';
import type { Verdict } from '../search/solution.ts';
import type { Searcher } from '../../../worker/searcher.ts';
import type { SolitaireJobs } from '../search/jobs.ts';

export interface Advice {
  readonly verdict: Verdict;
  /** A winning line, or else the best guess; empty if there is nothing left to try. */
  readonly line: readonly Move[];
}

/** Identifies a position. It leaves out the corners, so it does not matter which one an Ace is on. */
export const keyOf = (state: SolitaireState): string =>
  `${IN_PLAY.map((name) => state[name].join()).join('|')}|${state.d.length}`;

const toAnyCorner = (move: Move): Move => (isCorner(targetOf(move)) ? `${sourceOf(move)}f` : move);

/** Each position along a line, with the move made from it. Moves home are sent to the right corner. */
export function walk(start: SolitaireState, line: readonly Move[]): [SolitaireState, Move][] {
  let state = start;
  return line.map((move) => {
    const from = state;
    const next = solitaire.play(state, toAnyCorner(move));
    if ('refused' in next) throw new Error(`A line has ${move}, refused as ${next.refused}`);
    state = next.state;
    return [from, next.move];
  });
}

/**
 * Asks the solver, or the fair player, and remembers every position of each line that it gets.
 * Advice therefore keeps to one line while the player follows it, and cannot go round in circles.
 */
export class Adviser {
  private readonly known = new Map<string, Advice & { readonly from: number }>();
  /** The positions whose line has been made the one that a person would find. */
  private readonly natural = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly searcher: Searcher<SolitaireJobs>,
    private readonly seesStock: boolean,
  ) {}

  /** What is known without a search. */
  verdictOf(state: SolitaireState): Verdict | undefined {
    return isWon(state) ? 'won' : this.known.get(keyOf(state))?.verdict;
  }

  /**
   * Resolves to undefined if the signal aborts first. A `natural` win takes a little longer to find:
   * it follows the fair player for as much of this turn as keeps the win.
   */
  advise(state: SolitaireState, signal: AbortSignal, natural = false): Promise<Advice | undefined> {
    // One at a time, so that two questions about one position share a search.
    const answer = this.queue.then(async () => {
      if (!this.verdictOf(state)) await this.search(state, signal);
      if (natural) await this.makeNatural(state, signal);
      return signal.aborted ? undefined : this.recall(state);
    });
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  /** Notes a line for every position along it, unless a win is known there and the line is none. */
  remember(state: SolitaireState, advice: Advice): void {
    this.known.set(keyOf(state), { ...advice, from: 0 });
    for (const [from, [position]] of walk(state, advice.line).entries()) {
      const before = this.verdictOf(position);
      if (before === 'won' && advice.verdict !== 'won') break;
      const verdict = before === 'lost' ? before : advice.verdict;
      this.known.set(keyOf(position), { verdict, line: advice.line, from });
    }
  }

  /** A line changes only once in a turn, so following it always leads on to the next. */
  private async makeNatural(state: SolitaireState, signal: AbortSignal): Promise<void> {
    if (state.d.length <= KNOWN_STOCK || this.natural.has(keyOf(state))) return;
    const known = this.recall(state);
    if (known?.verdict !== 'won') return;
    const line = await this.searcher.run('naturalLine', { state, line: known.line }, signal);
    if (!line) return;
    this.remember(state, { verdict: 'won', line });
    for (const [position] of walk(state, firstTurnOf(line))) this.natural.add(keyOf(position));
  }

  private recall(state: SolitaireState): Advice | undefined {
    if (isWon(state)) return { verdict: 'won', line: [] };
    const entry = this.known.get(keyOf(state));
    if (!entry) return undefined;
    const line = walk(state, entry.line.slice(entry.from)).map(([, move]) => move);
    return { verdict: entry.verdict, line };
  }

  private async search(state: SolitaireState, signal: AbortSignal): Promise<void> {
    const solution = await (this.seesStock
      ? this.searcher.run('solve', state, signal)
      : this.searcher.run('fairPlan', solitaireView(state), signal));
    if (!solution) return;
    const found = { verdict: solution.verdict, line: solution.moves };
    this.remember(state, (found.verdict === 'unknown' && this.rejoin(state)) || found);
  }

  /** A search can miss a win that is one move away from a line found earlier. */
  private rejoin(state: SolitaireState): Advice | undefined {
    for (const move of solitaire.legalMoves(state)) {
      const advice = this.recall(stateAfter(state, move));
      if (advice?.verdict === 'won') return { verdict: 'won', line: [move, ...advice.line] };
    }
    return undefined;
  }
}
