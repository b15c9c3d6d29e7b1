import { serve } from '../serve.ts';
import { jobs } from './jobs.ts';

serve(jobs);
