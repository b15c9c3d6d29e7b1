// Defines the elements from their source, for the tests that run inside a browser.
import dealList from '../../src/games/solitaire/deals.bin?url';
import { familyGame, solitaireGame } from '../../src/games/index.ts';
import { defineGame } from '../../src/ui/game/define.ts';

const loadDealList = async () => new Uint8Array(await (await fetch(dealList)).arrayBuffer());

export function defineElements({ games = [], features = [], jobs = {} } = {}) {
  const hasJobs = Object.keys(jobs).length > 0;
  defineGame({
    games: [solitaireGame(loadDealList), familyGame, ...games],
    features,
    search: {
      // A test's own searches are not in the worker's list, so they run on the main thread.
      spawnWorker: () =>
        new Worker(hasJobs ? '/missing.js' : '/src/entries/worker.ts', { type: 'module' }),
      loadJobs: async () => ({ ...(await import('../../src/games/jobs.ts')).jobs, ...jobs }),
    },
  });
}
