import { jobs } from '../games/jobs.ts';
import { serve } from './serve.ts';

serve(jobs);
