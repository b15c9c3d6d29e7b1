import { planTurn } from './bots.ts';

export const familyJobs = { planTurn };
export type FamilyJobs = typeof familyJobs;
