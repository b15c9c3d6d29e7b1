import { addDays, startOf, today } from '../../../../core/dates.ts';
import { load } from '../../../../play/load.ts';
import type { Feature, Services } from '../../../../ui/feature.ts';
import { isSolitaire } from '../../rules/record.ts';
import { readCalendar, streaksOf } from './calendar.ts';
import { dailyLabels } from './labels.ts';
import { playDaily } from './play.ts';

const ICON =
  'M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2m2-2v4m8-4v4M4 10h16';
const dialog = async () => (await load(() => import('./dialog.ts'))).dailyDialog();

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

/** How today's deal stands, the streak in words, and the way to play. */
async function readToday(services: Services) {
  const say = services.words.speaker(dailyLabels);
  const calendar = await readCalendar(services.controller.saves);
  const count = streaksOf(calendar, today()).current;
  const streak = count ? say('daily.kept', { count }) : undefined;
  return { say, streak, mark: calendar.get(today()), run: () => playDaily(services, today()) };
}

/** Offers today's deal, unless it has been begun. The game on the table goes on. */
async function offerToday(services: Services): Promise<void> {
  const { say, mark, run } = await readToday(services);
  if (mark) return;
  services.notices.show('daily', () => ({
    text: say('daily.ready'),
    action: { label: say('daily.playNow'), run },
  }));
}

export const daily: Feature = {
  async start(services, element) {
    await element.ready;
    onNewDay(() => void offerToday(services));
    const onTable = services.controller.session?.details;
    if (isSolitaire(onTable) && onTable.daily && onTable.daily < today())
      await offerToday(services);
  },
  async home(services, returning) {
    if (!returning) return [];
    const { say, mark, streak, run } = await readToday(services);
    const label = say(!mark ? 'daily.play' : mark === 'begun' ? 'daily.continue' : 'daily.again');
    return [{ label, note: streak ?? say('home.noStreak'), run }];
  },
  menu: ({ words, dialogs }) => [
    dialogs.menuItem(words.speaker(dailyLabels)('records.daily'), ICON, dialog),
  ],
  async result(services, { status, details }) {
    if (status !== 'won' || !isSolitaire(details)) return undefined;
    const { say, mark = 'begun', streak, run } = await readToday(services);
    return {
      note: streak,
      action: mark === 'begun' ? { label: say('result.today'), run } : undefined,
    };
  },
};
