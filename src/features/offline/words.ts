export const offlineWords = {
  'update.ready': 'A new version is ready. Your game will be kept.',
  'update.accept': 'Update',
  'update.entry': 'Update the app',
  'update.missing': 'Part of the game did not load. Reload to get it; your game will be kept.',
  'update.reload': 'Reload',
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
