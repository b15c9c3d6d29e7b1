import { createRunner, type Request } from '../../worker/runner.ts';

/** The whole script's argument. */
declare const inWorker: boolean;
/** The build turns this call into a `return` from the whole script. */
declare function leaveScript(): never;

if (inWorker) {
  const handle = createRunner((reply) => postMessage(reply));
  onmessage = (event: MessageEvent<Request>) => handle(event.data);
}
// A second copy in a page must not even start Lit, whose Trusted Types policy can be made only once.
if (inWorker || customElements.get('kc-game')) leaveScript();
