import dealList from '../../games/solitaire/deals.bin?url';
import { addDisplayFont } from '../../ui/font/font.ts';
import { defineElements } from '../define.ts';

const loadSolitaireExtras = () => import('./solitaire-extras.ts');

addDisplayFont();
defineElements({
  spawnWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  loadJobs: async () => (await import('./jobs.ts')).jobs,
  loadPhones: async () => (await import('./phones.ts')).phones,
  loadDealList: async () => new Uint8Array(await (await fetch(dealList)).arrayBuffer()),
  loadHistory: async (game) =>
    (await import('../../games/histories.ts')).histories(loadSolitaireExtras)[game],
  loadSolitaireExtras,
});
