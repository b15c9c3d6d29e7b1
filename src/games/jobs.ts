import { planTurn } from './family/search/bots.ts';
import { fairPlan } from './solitaire/search/fair.ts';
import { solve } from './solitaire/search/solver.ts';
import { isStuck } from './solitaire/search/stuck.ts';
import type { Task } from '../core/task.ts';

/** The searches that a game can ask for. Inputs and results are plain data, fit for a worker. */
export const jobs = { solve, isStuck, fairPlan, planTurn };

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> =
  ReturnType<(typeof jobs)[Name]> extends Task<infer Result> ? Result : never;
