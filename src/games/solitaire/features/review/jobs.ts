import { advanceReview } from './review.ts';

export const reviewJobs = { advanceReview };
