export const homeWords = {
  'home.entry': 'Home',
  'home.goOn': 'Continue',
  'home.progress': '{game}, deal {deal}, {count} {count|move|moves}',
  'home.result': 'Back to the result',
} as const;
