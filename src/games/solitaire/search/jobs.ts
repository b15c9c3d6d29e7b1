import { chance } from './chance/chance.ts';
import { fairPlan } from './fair.ts';
import { naturalLine } from './natural-line.ts';
import { solve } from './solver.ts';
import { isStuck } from './stuck.ts';

export const solitaireJobs = { solve, isStuck, fairPlan, chance, naturalLine };
export type SolitaireJobs = typeof solitaireJobs;
