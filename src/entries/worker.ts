import { jobs } from '../games/jobs.ts';
import { serve } from '../worker/runner.ts';

serve(jobs);
