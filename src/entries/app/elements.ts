import dealList from '../../games/solitaire/deals.bin?url';
import displayFont from '../../ui/font/display.woff2?url';
import { addDisplayFont } from '../../ui/font/font.ts';
import { defineElements } from '../define.ts';

addDisplayFont(displayFont);
defineElements({
  spawnWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  loadJobs: async () => (await import('./jobs.ts')).jobs,
  loadWire: async () => (await import('./wire.ts')).appWire,
  loadDealList: async () => new Uint8Array(await (await fetch(dealList)).arrayBuffer()),
  loadSolitaireExtras: () => import('./solitaire-extras.ts'),
});
