/** The solitaire’s New dialog. */
export const newDealWords = {
  'new.heading': 'New game',
  'new.same.heading': 'Deal {deal} is on the table',
  'new.same.text':
    'Go on with it, or start it again? The game that you have begun is kept either way.',
  'new.same.goOn': 'Go on',
  'new.same.again': 'Start again',
  'new.mode': 'Deals',
  'new.winnable': 'Winnable',
  'new.random': 'Random',
  'new.grade': 'Grade',
  'new.about.easy': 'Simple, tidy play wins these.',
  'new.about.medium': 'Careful play wins these without knowing what the stock holds.',
  'new.about.hard': 'Only the solver has won these, and it sees the stock. Expect to undo.',
  'new.about.any': 'Any deal that the solver has played to a win.',
  'new.about.random': 'Any of the 999,999 deals. A few cannot be won.',
} as const;
