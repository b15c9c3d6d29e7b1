export const languageWords = {
  'settings.language': 'Language',
} as const;
