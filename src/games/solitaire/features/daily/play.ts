import { isUnfinished } from '../../../../core/stage.ts';
import type { SavedGame } from '../../../../core/record.ts';
import type { Saves } from '../../../../storage/saves.ts';
import type { Services } from '../../../../ui/feature.ts';
import { SOLITAIRE, dailyFields, isSolitaire } from '../../rules/record.ts';
import { dailyDeal, withDate } from '../../rules/daily-deals.ts';

/** The game of a date's deal that there is to go on with, if any. */
export async function unfinishedDaily(saves: Saves, date: string): Promise<SavedGame | undefined> {
  const games = (await saves.games(SOLITAIRE, `${dailyDeal(date)}-`)).filter(isSolitaire);
  return games.map(withDate).find((game) => game.daily === date && isUnfinished(game));
}

/** Goes on with a date's deal if it was left unfinished, and otherwise deals it. */
export async function playDaily(
  { controller, notices }: Pick<Services, 'controller' | 'notices'>,
  date: string,
): Promise<void> {
  const unfinished = await unfinishedDaily(controller.saves, date);
  notices.remove('daily');
  if (unfinished) await controller.resume(unfinished);
  else await controller.start(SOLITAIRE, dailyDeal(date), dailyFields(date));
}
