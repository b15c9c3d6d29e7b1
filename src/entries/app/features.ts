import { parseDealNumber } from '../../core/shuffle.ts';
import { noteRecent } from '../../features/statistics/recent.ts';
import { watchDaily } from '../../games/solitaire/daily/watch.ts';
import { isSolitaire } from '../../games/solitaire/rules/record.ts';
import { appWords } from '../../i18n/en/app.ts';
import { servicesOf } from '../../ui/game/kc-game.ts';
import type { MenuItem } from '../../ui/message.ts';
import type { Game } from './host.ts';
import { followLanguage } from './language.ts';

const FEATURES = [
  {
    name: 'review',
    icon: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21',
    load: () => import('../../games/solitaire/review/dialog.ts'),
    applies: isSolitaire,
  },
  {
    name: 'daily',
    icon: 'M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2m2-2v4m8-4v4M4 10h16',
    load: () => import('../../games/solitaire/daily/dialog.ts'),
  },
  {
    name: 'puzzles',
    icon: 'M4 8h5a2.6 2.6 0 1 1 3 0h5v4.5a2.6 2.6 0 1 1 0 3V20H4z',
    load: () => import('../../games/solitaire/puzzles/list-dialog.ts'),
    applies: isSolitaire,
  },
  {
    name: 'lessons',
    icon: 'm2 9 10-5 10 5-10 5zm4 2.5V17c4 3 8 3 12 0v-5.5',
    load: () => import('../../games/solitaire/lessons/dialog.ts'),
    applies: isSolitaire,
  },
  {
    name: 'statistics',
    icon: 'M5 20v-7m7 7V4m7 16V9',
    load: () => import('../../features/statistics/dialog.ts'),
  },
  {
    name: 'share',
    icon: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
    load: () => import('../../games/solitaire/share/dialog.ts'),
    applies: isSolitaire,
  },
  {
    name: 'backup',
    icon: 'M3 4h18v5H3zm2 5v11h14V9m-9 4h4',
    load: () => import('../../features/backup/dialog.ts'),
  },
] as const;

/** Gives the app's game its daily deal, statistics, links and backups. */
export async function addFeatures(game: Game, link: URLSearchParams): Promise<void> {
  await game.ready;
  const services = servicesOf(game);
  const { words, controller, dialogs, faults } = services;
  followLanguage(game, services);

  const home: MenuItem = {
    get label() {
      return words.speaker(appWords)('home.entry');
    },
    icon: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
    opensDialog: true,
    run: () =>
      dialogs.open(import('./first-screen.ts').then(({ welcomeBack }) => welcomeBack(game))),
  };

  let shown: MenuItem[] = [];
  let onTable: string | undefined;
  function noteGame(): void {
    const record = controller.session?.details;
    if (!record || record.id === onTable) return;
    onTable = record.id;
    noteRecent(controller.saves, record);
    const items = FEATURES.filter((one) => !('applies' in one) || one.applies(record)).map(
      ({ name, icon, load }): MenuItem => ({
        get label() {
          return words.speaker(appWords)(`records.${name}`);
        },
        icon,
        opensDialog: true,
        run: () => dialogs.open(load()),
      }),
    );
    items.push(home);
    game.menuItems = [...items, ...game.menuItems.filter((item) => !shown.includes(item))];
    shown = items;
  }
  game.addEventListener('kc-change', noteGame);
  noteGame();

  const position = link.get('position');
  if (position !== null) {
    await import('../../games/solitaire/share/open-link.ts')
      .then(({ openLink }) => openLink(services, position, parseDealNumber(link.get('deal') ?? '')))
      .catch(faults.caught);
  }
  watchDaily(services);
}
