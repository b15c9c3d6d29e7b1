/** What the app adds to the element: its menu, installing and updating. */
export const appWords = {
  // index.html has this in English too, for when nothing else can be loaded.
  unable:
    'Kings Corner could not start. It needs Safari 15, Chrome 100, Firefox 115 or a later one. If you have that, check the connection and reload this page.',

  'home.entry': 'First screen',
  'home.goOn': 'Go on',
  'home.progress': '{game}, deal {deal}, {count} {count|move|moves}',
  'home.noStreak': 'Win it to start a streak.',

  'records.review': 'Review this game',
  'records.lessons': 'Lessons',
  'records.puzzles': 'Puzzles',
  'records.daily': 'Daily deal',
  'records.statistics': 'Statistics and history',
  'records.share': 'Share this deal',
  'records.backup': 'Back up or restore',

  'install.entry': 'Install the app',
  'install.ios':
    'To install, tap the browser’s Share button, then Add to Home Screen. The installed app keeps its own saved games.',
  'install.mac':
    'To install, choose Add to Dock in Safari’s File menu. The installed app keeps its own saved games.',
  'update.ready': 'A new version is ready. Your game will be kept.',
  'update.accept': 'Update',
  'update.entry': 'Update the app',
  'update.unsaved.heading': 'Your latest moves are not saved',
  'update.unsaved':
    'Saving is not working just now, so updating would lose them. Make some room on this device, or finish the game first.',
  'update.anyway': 'Update anyway',
  'update.later': 'Later',
  'offline.ready': 'Ready to play offline.',
  'offline.ready.entry': 'Works offline',
  'offline.notReady':
    'Some of the app is still to be downloaded. That goes on by itself while you are online.',
  'offline.notReady.entry': 'Not ready for offline play',
} as const;
