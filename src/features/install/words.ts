export const installWords = {
  'install.entry': 'Install the app',
  'install.ios':
    'To install, tap the browser’s Share button, then Add to Home Screen. The installed app keeps its own saved games.',
  'install.mac':
    'To install, choose Add to Dock in Safari’s File menu. The installed app keeps its own saved games.',
} as const;
