import type { Searcher } from '../../../../worker/searcher.ts';
import type { Position } from '../../rules/position-code.ts';
import { MISTAKES_SHOWN, type Findings, type Mistake, type Suspect } from './findings.ts';
import type { ReviewJobs } from './jobs.ts';
import { judge } from './judge.ts';
import { startLastChance, turningPointOf, type LastChance } from './last-chance.ts';

/** A move that the review stops at: a mistake or, without one, the last winning chance. */
export interface Stop extends Suspect {
  readonly mistake?: Mistake;
  /** Whether `better` is a whole win. */
  readonly wins: boolean;
}

/** The worker's part in a review: first the graph, then the mistakes, then the last winning chance. */
export class ReviewWork {
  findings?: Findings;
  lastChance: LastChance;
  /** The player called it off, or the worker failed. */
  stopped = false;
  private suspectCount = 0;
  private running = new AbortController();

  constructor(
    private readonly game: Position,
    private readonly searcher: Searcher<ReviewJobs>,
    private readonly onChange: () => void,
  ) {
    this.lastChance = startLastChance(game.deal, game.moves);
  }

  /** Whether every mistake is known. */
  get judged(): boolean {
    return this.findings?.suspects.length === 0;
  }

  get judging(): boolean {
    return !this.judged && !this.stopped;
  }

  /** Of the judging, from 0 to 1. */
  get progress(): number {
    const { findings, suspectCount } = this;
    return findings ? 1 - findings.suspects.length / (suspectCount + 1) : 0;
  }

  /** The index of the move after the last known win, once the search for it is over. */
  get turningPoint(): number | undefined {
    const { turningPoint, certain } = turningPointOf(this.lastChance);
    return this.lastChance.done || certain ? (turningPoint ?? undefined) : undefined;
  }

  get stops(): Stop[] {
    const { findings, turningPoint: index, lastChance } = this;
    const stops = (this.judging ? [] : (findings?.mistakes ?? []))
      .slice(0, MISTAKES_SHOWN)
      .map((mistake): Stop => ({ ...mistake, mistake, wins: mistake.habit === 'ending' }));
    if (index === undefined || stops.some((stop) => stop.index === index)) return stops;
    return [...stops, { index, better: lastChance.line, wins: true }];
  }

  /** Goes on from where it was paused. */
  async run(): Promise<void> {
    const { searcher } = this;
    const { signal } = (this.running = new AbortController());
    if (this.stopped) return;
    for await (const findings of judge(searcher, this.findings ?? this.game, signal)) {
      this.suspectCount ||= findings.suspects.length;
      this.findings = findings;
      this.onChange();
    }
    while (this.judged && !this.lastChance.done) {
      const next = await searcher.run('narrowLastChance', this.lastChance, signal);
      if (!next) break;
      this.lastChance = next;
      this.onChange();
    }
    if (!signal.aborted && !this.lastChance.done) this.stop();
  }

  pause(): void {
    this.running.abort();
  }

  stop(): void {
    this.pause();
    this.stopped = true;
    this.onChange();
  }
}
