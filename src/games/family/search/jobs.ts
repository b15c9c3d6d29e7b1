import { goingOutBriefly, planTurn } from './bots.ts';

export const familyJobs = { goingOutBriefly, planTurn };
export type FamilyJobs = typeof familyJobs;
