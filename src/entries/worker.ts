import { jobs } from '../games/jobs.ts';
import { serve } from '../worker/serve.ts';

serve(jobs);
