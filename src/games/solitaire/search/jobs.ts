import { fairPlan } from './fair.ts';
import { solve } from './solver.ts';
import { isStuck } from './stuck.ts';

export const solitaireJobs = { solve, isStuck, fairPlan };
export type SolitaireJobs = typeof solitaireJobs;
