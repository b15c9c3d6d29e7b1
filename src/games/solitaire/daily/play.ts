import { today } from '../../../core/dates.ts';
import { isUnfinished } from '../../../core/life.ts';
import type { SavedGame } from '../../../core/record.ts';
import { dailyWords } from '../../../i18n/en/daily.ts';
import type { Saves } from '../../../storage/saves.ts';
import type { Services } from '../../../ui/contexts.ts';
import { SOLITAIRE, dailyFields, isSolitaire } from '../rules/record.ts';
import { readCalendar } from './calendar.ts';
import { dailyDeal, withDate } from './deals.ts';

interface Needs extends Pick<Services, 'words' | 'notices'> {
  readonly controller: Pick<Services['controller'], 'saves' | 'start' | 'resume'>;
}

/** The game of a date's deal that there is to go on with, if any. */
export async function unfinishedDaily(saves: Saves, date: string): Promise<SavedGame | undefined> {
  const games = (await saves.games(SOLITAIRE, `${dailyDeal(date)}-`)).filter(isSolitaire);
  return games.map(withDate).find((game) => game.daily === date && isUnfinished(game));
}

/** Goes on with a date's deal if it was left unfinished, and otherwise deals it. */
export async function playDaily({ controller, notices }: Omit<Needs, 'words'>, date: string) {
  const unfinished = await unfinishedDaily(controller.saves, date);
  notices.remove('daily');
  if (unfinished) await controller.resume(unfinished);
  else await controller.start(SOLITAIRE, dailyDeal(date), dailyFields(date));
}

/** Offers today's deal, unless it has been begun. The game on the table goes on. */
export async function offerToday(services: Needs): Promise<void> {
  const say = services.words.speaker(dailyWords);
  if ((await readCalendar(services.controller.saves)).has(today())) return;
  services.notices.show('daily', () => ({
    text: say('daily.ready'),
    action: { label: say('daily.playNow'), run: () => playDaily(services, today()) },
  }));
}
