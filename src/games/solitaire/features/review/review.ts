// A whole review in one piece, for the package and the benchmark.
import type { Move } from '../../../../core/rules.ts';
import type { Task } from '../../../../core/task.ts';
import { dealSolitaire, stateAfter } from '../../rules/rules.ts';
import { causeOf, type Cause } from './cause.ts';
import { afterTrial, type Findings } from './findings.ts';
import { narrowLastChance } from './last-chance-search.ts';
import { startLastChance, turningPointOf, type TurningPoint } from './last-chance.ts';
import { trySuspect } from './trial.ts';

export function* trySuspects(findings: Findings): Task<Findings> {
  while (findings.suspects.length) findings = afterTrial(findings, yield* trySuspect(findings));
  return findings;
}

export function* findTurningPoint(
  deal: number,
  moves: readonly Move[],
  states: number,
): Task<TurningPoint & { cause: Cause }> {
  let search = startLastChance(deal, moves, states);
  while (!search.done) search = yield* narrowLastChance(search);
  const found = turningPointOf(search);
  if (!found.certain) return { ...found, cause: 'unknown' };
  const before = moves.slice(0, search.lastWon).reduce(stateAfter, dealSolitaire(deal));
  return { ...found, cause: yield* causeOf(before, moves[search.lastWon], search.line) };
}
