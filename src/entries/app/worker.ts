import { serve } from '../../worker/serve.ts';
import { jobs } from './jobs.ts';

serve(jobs);
