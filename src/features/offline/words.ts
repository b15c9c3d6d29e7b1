export const offlineWords = {
  'update.ready': 'A new version is ready.',
  'update.accept': 'Update',
  'update.entry': 'Update the app',
  'update.missing': 'Part of the game did not load. Reload to get it.',
  'update.reload': 'Reload',
  'update.unsaved.heading': 'Your latest moves are not saved',
  'update.unsaved':
    'Saving is not working just now, so updating would lose them. Make some room on this device, or finish the game first.',
  'update.anyway': 'Update anyway',
  'update.later': 'Later',
  'update.kept': 'Your game will be kept.',
  'update.outdated':
    'A newer version has saved this game in another tab. After updating, you go on from where it stands there.',
  'offline.ready': 'Ready to play offline.',
  'offline.ready.entry': 'Works offline',
  'offline.notReady':
    'Some of the app is still to be downloaded. That goes on by itself while you are online.',
  'offline.notReady.entry': 'Not ready for offline play',
} as const;
