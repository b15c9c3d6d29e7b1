/** The function that the build wraps round the whole script. */
declare function wholeScript(inWorker: boolean): void;

let address: string | undefined;

/** Runs this same script as the worker, so that the file holds the searches and the rules once. */
export function spawnWorker(): Worker {
  address ??= URL.createObjectURL(
    new Blob([`(${String(wholeScript)})(true)`], { type: 'text/javascript' }),
  );
  return new Worker(address);
}
