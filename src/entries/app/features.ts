import { roomOf, type KcGame } from '../../ui/game/kc-game.ts';
import type { MenuItem } from '../../ui/message.ts';
import type { Panel } from '../../ui/dialogs/dialog.ts';
import type { Room } from '../../ui/game/room.ts';
import { addDays, startOf, today } from '../../core/dates.ts';
import { noteRecent } from '../../features/statistics/recent.ts';

const homeWords = {
  'records.daily': 'Daily deal',
  'records.statistics': 'Statistics and history',
  'records.share': 'Share this deal',
  'records.backup': 'Back up or restore',
};

const ICONS = {
  daily:
    'M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2m2-2v4m8-4v4M4 10h16',
  statistics: 'M5 20v-7m7 7V4m7 16V9',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  backup: 'M3 4h18v5H3zm2 5v11h14V9m-9 4h4',
};

const PANELS = {
  daily: () => import('../../games/solitaire/daily/dialog.ts'),
  statistics: () => import('../../features/statistics/dialog.ts'),
  share: () => import('../../games/solitaire/share/dialog.ts'),
  backup: () => import('../../features/backup/dialog.ts'),
};

/** Returns a function that stops the clock until the dialog closes, as the game is out of view. */
function clockStopper(game: KcGame, room: Room): () => void {
  let covered = false;
  function cover(now: boolean): void {
    if ((covered || now) && !document.hidden) room.setPresence(now ? 'offscreen' : 'visible');
    covered = now;
  }
  game.addEventListener('kc-dialog', ({ detail }) => detail.open || cover(false));
  document.addEventListener('visibilitychange', () => cover(covered));
  return () => cover(true);
}

function menuItem(room: Room, name: keyof typeof PANELS, stopClock: () => void): MenuItem {
  async function run(): Promise<void> {
    stopClock();
    const module = await room.load<{ create(): Panel }>(PANELS[name]());
    if (module) await room.stage.open(module.create());
    else room.stage.close();
  }
  const label = room.speaker(homeWords)(`records.${name}`);
  return { label, icon: ICONS[name], opensDialog: true, run };
}

/** Calls back when the date has changed. A hidden page keeps no timer, and looks on its return. */
function onNewDay(then: () => void): void {
  let date = today();
  let timer: ReturnType<typeof setTimeout>;
  function look(): void {
    clearTimeout(timer);
    if (document.hidden) return;
    if (date !== today()) then();
    date = today();
    timer = setTimeout(look, startOf(addDays(date, 1)).getTime() - Date.now());
  }
  // Timers stand still while a device sleeps, so a move is a moment to look as well.
  for (const type of ['visibilitychange', 'kc-move']) document.addEventListener(type, look);
  look();
}

/** Gives the app's game its daily deal, statistics, links and backups. */
export async function addRecords(game: KcGame): Promise<void> {
  await game.ready;
  const room = roomOf(game);

  const stopClock = clockStopper(game, room);
  const names = Object.keys(PANELS) as (keyof typeof PANELS)[];
  const items = names.map((name) => menuItem(room, name, stopClock));
  let shown: MenuItem[] = [];
  function showItems(): void {
    const wanted = items.filter(({ icon }) => icon !== ICONS.share || game.game === 'solitaire');
    if (wanted.length === shown.length) return;
    game.menuItems = [...wanted, ...game.menuItems.filter((item) => !shown.includes(item))];
    shown = wanted;
  }
  let onTable: string | undefined;
  function follow(): void {
    const facts = room.presenter?.session.facts;
    if (!facts || facts.id === onTable) return;
    onTable = facts.id;
    noteRecent(room.saves, facts);
    showItems();
  }
  game.addEventListener('kc-change', follow);
  follow();

  const daily = () => room.load(import('../../games/solitaire/daily/play.ts'));
  const offerToday = (): void => void daily().then((module) => module?.offerToday(room));
  onNewDay(offerToday);
  game.addEventListener('kc-end', ({ detail: { saved } }) => {
    if ('daily' in saved && saved.daily)
      void daily().then((module) => module?.tellStreak(room, saved));
  });

  const position = game.getAttribute('position');
  const facts = room.presenter?.session.facts;
  if (position !== null)
    await (
      await room.load(import('../../games/solitaire/share/open-link.ts'))
    )?.visit(room, position);
  else if (facts?.game === 'solitaire' && facts.daily && facts.daily < today()) offerToday();
}
