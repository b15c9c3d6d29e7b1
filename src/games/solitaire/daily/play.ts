import { today } from '../../../core/dates.ts';
import { isUntouched } from '../../../core/record.ts';
import { dailyWords } from '../../../i18n/en/daily.ts';
import type { Services } from '../../../ui/contexts.ts';
import { SOLITAIRE, isSolitaire, type SolitaireRecord } from '../rules/record.ts';
import { readCalendar, streaksOf } from './calendar.ts';
import { dailyDeal } from './deals.ts';

type Needs = Pick<Services, 'words' | 'controller' | 'notices'>;

/** Goes on with a date's deal if it was left unfinished, and otherwise deals it. */
export async function playDaily({ controller, notices }: Omit<Needs, 'words'>, date: string) {
  const deal = dailyDeal(date);
  const games = await controller.saves.games(SOLITAIRE, `${deal}-`);
  const open = games.filter((game) => isSolitaire(game) && game.daily === date && !game.result);
  const unfinished = open.find((game) => !isUntouched(game)) ?? open.at(0);
  notices.remove('daily');
  if (!unfinished) await controller.start(SOLITAIRE, deal, { daily: date });
  else if (unfinished.id !== controller.session?.details.id) await controller.resume(unfinished);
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

/** After a daily game has ended: says how long the streak is, if this win is part of it. */
export async function tellStreak(
  { words, controller, notices }: Needs,
  { daily = '', result }: SolitaireRecord,
): Promise<void> {
  const calendar = await readCalendar(controller.saves);
  const count = streaksOf(calendar, today()).current;
  if (result?.status === 'won' && calendar.get(daily) !== 'late' && count)
    notices.show('streak', () => ({ text: words.speaker(dailyWords)('daily.kept', { count }) }));
}
