// Defines the elements for another site's page: the one file and the package are both
// built on this. The page's policy may forbid any request, even for a `data:` address, and a worker
// must come from the page's own origin. So all of these travel inside the script.
import dealList from '../games/solitaire/deals.bin?inline';
import type { Assets } from '../games/index.ts';
import { KcGame } from '../ui/game/kc-game.ts';
import { defineElements } from './define.ts';
import { LightFelt, lightFeltStyles } from './light-felt.ts';
import SearchWorker from './worker.ts?worker&inline';

const bytesOf = (dataAddress: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(dataAddress.split(',')[1]), (byte) => byte.charCodeAt(0));

export function defineSelfContained(loadPhones: Assets['loadPhones']): void {
  KcGame.styles.push(lightFeltStyles);
  KcGame.addInitializer((game) => void new LightFelt(game));
  defineElements({
    spawnWorker: () => new SearchWorker(),
    loadJobs: async () => (await import('../games/jobs.ts')).jobs,
    loadDealList: () => Promise.resolve(bytesOf(dealList)),
    loadPhones,
  });
}
