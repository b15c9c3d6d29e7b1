/** What the daily deal says outside its dialog. */
export const dailyLabels = {
  'records.daily': 'Daily deal',
  'result.today': 'Today’s deal',
  'home.noStreak': 'Win it to start a streak.',
  'daily.ready': 'Today’s daily deal is ready.',
  'daily.playNow': 'Play',
  'daily.kept': 'Daily streak: {count} {count|day|days}.',
  'daily.play': 'Play today’s deal',
  'daily.continue': 'Go on with today’s deal',
  'daily.again': 'Play today’s deal again',
  'daily.done': 'Today’s deal is won',
  'daily.share': 'Share result',
} as const;
