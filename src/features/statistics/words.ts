/** Statistics and the history. */
export const statisticsWords = {
  'outcome.won': 'Won',
  'outcome.aided': 'Won with help',
  'outcome.watched': 'Solver’s win',
  'outcome.lost': 'Lost',

  'stats.heading': 'Statistics',
  'stats.game': 'Game',
  'stats.reading': 'Counting…',
  'stats.none': 'Finish a game, and your figures will appear here.',
  'stats.unread': 'The saved games could not all be read, so some may be missing here.',
  'stats.played': 'Played',
  'stats.won': 'Won',
  'stats.rate': 'Win rate',
  'stats.unaided': 'Unaided',
  'stats.streak': 'Streak',
  'stats.longest': 'Longest',
  'stats.best': 'Best time',
  'stats.fewest': 'Fewest moves',
  'stats.bests': 'Best time and fewest moves are of unaided wins.',
  'stats.abandoned':
    '{count} {count|game|games} left unfinished {count|counts|count} as played; New leads back to {count|it|them}.',
  'stats.uncounted':
    '{count} {count|game|games} at a shared table {count|is|are} in the history only.',
  'history.heading': 'History',
  'history.game': '{outcome} · Deal {deal}',
  'history.note': '{date} · {group} · {count} {count|move|moves} in\u00a0{time}',
  'history.more': 'Show more',
  'history.unplayable': 'That game’s moves are damaged, so it cannot be shown.',

  'chart.heading': 'Your latest days of play',
  'chart.day': '{date}: won {won} of {played}, {unaided} without help',
  'chart.won': 'Won without help',
  'chart.aided': 'Won with help',
  'chart.rest': 'Not won',
} as const;
