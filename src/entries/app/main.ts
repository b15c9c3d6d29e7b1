import { backup } from '../../features/backup/index.ts';
import { home } from '../../features/home/index.ts';
import { install } from '../../features/install/index.ts';
import { language } from '../../features/language/index.ts';
import { offline } from '../../features/offline/index.ts';
import { page } from '../../features/page/index.ts';
import { statistics } from '../../features/statistics/index.ts';
import { daily, dealListAddress, familyPuzzles, lessons } from '../../games/features.ts';
import { puzzles, review, share } from '../../games/features.ts';
import { familyGame, phones, solitaireGame } from '../../games/index.ts';
import { addDisplayFont } from '../../ui/font/font.ts';
import { defineGame } from '../../ui/game/define.ts';

async function fetchDealList(): Promise<Uint8Array> {
  const response = await fetch(dealListAddress);
  if (!response.ok) throw new Error(`The list of deals answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

addDisplayFont();
defineGame({
  games: [solitaireGame(fetchDealList), familyGame],
  features: [
    page,
    language,
    phones(async () => (await import('../../relay/wire/site-wire.ts')).siteWire),
    review,
    puzzles,
    familyPuzzles,
    lessons,
    share,
    daily,
    statistics,
    backup,
    home,
    install,
    offline,
  ],
  search: {
    spawnWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    loadJobs: async () => (await import('./jobs.ts')).jobs,
  },
});

const game = document.createElement('kc-game');
game.setAttribute('page-keys', '');
game.setAttribute('chooser', '');
// A browser too old to lay the table out is left with the page's own message.
if (CSS.supports('aspect-ratio', '1')) document.querySelector('main')?.append(game);
