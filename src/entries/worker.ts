import './polyfills.ts';
import { jobs } from '../games/jobs.ts';
import { createRunner, type Request } from '../worker/runner.ts';

const handle = createRunner(jobs, (reply) => postMessage(reply));
addEventListener('message', (event: MessageEvent<Request>) => handle(event.data));
