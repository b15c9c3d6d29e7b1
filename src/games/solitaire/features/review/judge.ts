import type { Searcher } from '../../../../worker/searcher.ts';
import type { Position } from '../../rules/position-code.ts';
import { afterTrial, type Findings } from './findings.ts';
import type { ReviewJobs } from './jobs.ts';

/**
 * Has the worker find a game's mistakes, in short jobs. It yields the findings after each, and is
 * complete once they have no suspects. Given earlier findings, it goes on from there.
 */
export async function* judge(
  searcher: Searcher<ReviewJobs>,
  game: Position | Findings,
  signal: AbortSignal,
): AsyncGenerator<Findings> {
  const { deal, moves } = game;
  let findings =
    'chances' in game ? game : await searcher.run('chartGame', { deal, moves }, signal);
  while (findings) {
    yield findings;
    const trial = findings.suspects.length && (await searcher.run('trySuspect', findings, signal));
    findings = trial ? afterTrial(findings, trial) : undefined;
  }
}
