import { jobs as common } from '../../games/jobs.ts';
import { reviewJobs } from '../../games/solitaire/review/review.ts';

/** Only the app has a review, so other sites' pages are spared its searches. */
export const jobs = { ...common, ...reviewJobs };
