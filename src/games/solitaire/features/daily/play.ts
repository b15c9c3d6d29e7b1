import { isUnfinished } from '../../../../core/stage.ts';
import type { SavedGame } from '../../../../core/record.ts';
import type { Saves } from '../../../../storage/saves.ts';
import type { Services } from '../../../../ui/feature.ts';
import { SOLITAIRE, dailyFields, isSolitaire, type SolitaireRecord } from '../../rules/record.ts';
import { dailyDeal, withDate } from '../../rules/daily-deals.ts';

export async function gamesOfDate(saves: Saves, date: string): Promise<SolitaireRecord[]> {
  const games = (await saves.games(SOLITAIRE, `${dailyDeal(date)}-`)).filter(isSolitaire);
  return games.map(withDate).filter((game) => game.daily === date);
}

/** The game of a date's deal that there is to go on with, if any. */
export const unfinishedDaily = async (saves: Saves, date: string): Promise<SavedGame | undefined> =>
  (await gamesOfDate(saves, date)).find(isUnfinished);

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
