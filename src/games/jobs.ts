import { familyJobs } from './family/search/jobs.ts';
import { solitaireJobs } from './solitaire/search/jobs.ts';

export { reviewJobs } from './solitaire/features/review/jobs.ts';

/** Every game's searches. */
export const jobs = { ...solitaireJobs, ...familyJobs };
