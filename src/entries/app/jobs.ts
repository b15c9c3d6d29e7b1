// The worker cannot load what needs a page, so the searches have a list of their own.
import { jobs as gameJobs, reviewJobs } from '../../games/jobs.ts';

export const jobs = { ...gameJobs, ...reviewJobs };
