export const WEEK = 7;

/** The days from the start of its week to a date, by the custom of the player's region. */
export function weekdayOf(
  date: string,
  tag = new Intl.DateTimeFormat().resolvedOptions().locale,
): number {
  type Week = { firstDay: number };
  // Before Chrome 130 and Safari 17 it was a property.
  type WithWeeks = Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week };
  const locale: WithWeeks = new Intl.Locale(tag);
  const { firstDay = 1 } = locale.getWeekInfo?.() ?? locale.weekInfo ?? {};
  return (new Date(date).getUTCDay() + WEEK - firstDay) % WEEK;
}
