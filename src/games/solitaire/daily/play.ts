import { isUntouched, type SolitaireRecord } from '../../../core/record.ts';
import type { Room } from '../../../ui/game/room.ts';
import { dailyDeal } from './deals.ts';
import { today } from '../../../core/dates.ts';
import { readCalendar, streaksOf } from './calendar.ts';

const noticeWords = {
  'daily.ready': 'Today’s daily deal is ready.',
  'daily.playNow': 'Play',
  'daily.kept': 'Daily streak: {count} {count|day|days}.',
};

/** Goes on with a date's deal if it was left unfinished, and otherwise deals it. */
export async function playDaily(room: Room, date: string): Promise<void> {
  const deal = dailyDeal(date);
  const games = await room.saves.games('solitaire', deal);
  const open = games.filter((game) => 'daily' in game && game.daily === date && !game.result);
  const unfinished = open.find((game) => !isUntouched(game)) ?? open.at(0);
  room.notices.remove(room.speaker(noticeWords)('daily.ready'));
  if (!unfinished) await room.dealer.start('solitaire', deal, { daily: date });
  else if (unfinished.id !== room.presenter?.session.facts.id) await room.dealer.resume(unfinished);
}

/** Offers today's deal, unless it has been begun. The game on the table goes on. */
export async function offerToday(room: Room): Promise<void> {
  const say = room.speaker(noticeWords);
  if ((await readCalendar(room.saves)).has(today())) return;
  const action = { label: say('daily.playNow'), run: () => playDaily(room, today()) };
  room.notify({ text: say('daily.ready'), action });
}

/** After a daily game has ended: says how long the streak is, if this win is part of it. */
export async function tellStreak(
  room: Room,
  { daily = '', result }: SolitaireRecord,
): Promise<void> {
  const calendar = await readCalendar(room.saves);
  const count = streaksOf(calendar, today()).current;
  if (result?.status === 'won' && calendar.get(daily) !== 'late' && count)
    room.notify({ text: room.speaker(noticeWords)('daily.kept', { count }) });
}
