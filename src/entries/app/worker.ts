import { jobs } from './jobs.ts';
import { serve } from '../../worker/runner.ts';

serve(jobs);
