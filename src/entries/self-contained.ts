// Defines the elements for another site's page: the one file and the package are both built on
// this. The page's policy may forbid any request, even for a `data:` address, and a worker must come
// from the page's own origin. So the deal list and the worker travel inside the script.
import { guest } from '../features/guest/index.ts';
import { familyGame, phones, solitaireGame } from '../games/index.ts';
import dealList from '../games/solitaire/deals.bin?inline';
import type { Wire } from '../relay/channel.ts';
import { defineGame } from '../ui/game/define.ts';
import SearchWorker from './worker.ts?worker&inline';

const bytesOf = (dataAddress: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(dataAddress.split(',')[1]), (byte) => byte.charCodeAt(0));

export function defineSelfContained(loadWire: () => Promise<Wire>): void {
  defineGame({
    games: [solitaireGame(() => Promise.resolve(bytesOf(dealList))), familyGame],
    features: [guest, phones(loadWire, false)],
    search: {
      spawnWorker: () => new SearchWorker(),
      loadJobs: async () => (await import('../games/jobs.ts')).jobs,
      inline: true,
    },
  });
}
