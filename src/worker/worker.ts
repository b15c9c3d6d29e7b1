import { createRunner, type Request } from './runner.ts';

const handle = createRunner((reply) => postMessage(reply));
addEventListener('message', (event: MessageEvent<Request>) => handle(event.data));
