export const homeWords = {
  'home.entry': 'First screen',
  'home.goOn': 'Go on',
  'home.progress': '{game}, deal {deal}, {count} {count|move|moves}',
} as const;
