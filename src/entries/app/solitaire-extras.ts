import { today } from '../../core/dates.ts';
import { readCalendar, streaksOf } from '../../games/solitaire/daily/calendar.ts';
import { playDaily } from '../../games/solitaire/daily/play.ts';
import type { Extras } from '../../games/solitaire/extras.ts';
import { dailyWords } from '../../i18n/en/daily.ts';
import { resultWords } from '../../i18n/en/result.ts';

export const lessons: Extras['lessons'] = () => import('../../games/solitaire/lessons/dialog.ts');

export const review: Extras['review'] = async (subject) => {
  const { create } = await import('../../games/solitaire/review/dialog.ts');
  return { create: () => Object.assign(create(), { subject }) };
};

/** Share, and today's deal for as long as it is still to be won. */
export const afterWin: Extras['afterWin'] = async ({ words, dealer, dialogs, notices }) => {
  const say = words.speaker({ ...dailyWords, ...resultWords });
  await dealer.saves.store.settled;
  const calendar = await readCalendar(dealer.saves);
  const count = streaksOf(calendar, today()).current;
  const share = {
    label: say('result.share'),
    run: () => dialogs.open(import('../../games/solitaire/share/dialog.ts')),
  };
  const daily = {
    label: say('result.today'),
    run: () => playDaily({ controller: dealer, notices }, today()),
  };
  const toBeWon = (calendar.get(today()) ?? 'begun') === 'begun';
  return {
    actions: toBeWon ? [share, daily] : [share],
    note: count ? say('daily.kept', { count }) : '',
  };
};
