/** The daily deal. */
export const dailyWords = {
  'daily.heading': 'Daily deal',
  'daily.streak': 'Streak',
  'daily.longest': 'Longest',
  'daily.total': 'Days won',
  'daily.earlier': 'Earlier month',
  'daily.later': 'Later month',
  'daily.day': '{date}: {mark}',
  'daily.none': 'Not played',
  'daily.begun': 'Begun',
  'daily.won': 'Won',
  'daily.aided': 'Won with help',
  'daily.late': 'Won late',
  'daily.yesterday': 'You began yesterday’s deal in time. Win it, and your streak goes on.',
  'daily.about':
    'The same deal for everyone, and careful play can win it. Choose any earlier day to catch up; the streak counts the deals begun on their day.',
  'daily.result': '{time}, {count} moves',
  'daily.result.par': '{time}, {count} moves (par {par})',
  'daily.unaided': 'Won without help',
} as const;
