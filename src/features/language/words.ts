export const languageWords = {
  'settings.language': 'Language',
  'settings.language.missing':
    'That language has not been downloaded yet. It needs a connection once, and perhaps a reload.',
} as const;
