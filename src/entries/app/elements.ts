import dealList from '../../games/solitaire/deals.bin?url';
import { defineElements } from '../define.ts';

defineElements({
  spawnWorker: () => new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' }),
  loadDealList: async () => new Uint8Array(await (await fetch(dealList)).arrayBuffer()),
});
