import { chartGame } from './chart.ts';
import { narrowLastChance } from './last-chance-search.ts';
import { trySuspect } from './trial.ts';

export const reviewJobs = { chartGame, trySuspect, narrowLastChance };
export type ReviewJobs = typeof reviewJobs;
