/** Why the solitaire refuses a move. */
export const refusalsWords = {
  'solitaire.cornerKeeps': 'A card on a corner stays there.',
  'solitaire.cornerNeedsAce': 'Only an Ace starts a corner.',
  'solitaire.cornerNeedsNext': 'That corner needs {card} next.',
  'solitaire.cornerFull': 'That corner is complete.',
  'solitaire.crossNeedsLower': 'Build down by one: {card} takes any {rank}.',
  'solitaire.notATarget': 'Cards never go back to the waste or the stock.',
} as const;
