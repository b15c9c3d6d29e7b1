/** The solitaire’s New dialog, its rules, and its rows in the statistics. */
export const solitaireDialogWords = {
  'new.heading': 'New game',
  'new.same.heading': 'Deal {deal} is on the table',
  'new.same.text':
    'Go on with it, or start it again? You can go back to the game that you have begun.',
  'new.same.goOn': 'Go on',
  'new.same.again': 'Start again',
  'new.mode': 'Deals',
  'new.winnable': 'Winnable',
  'new.random': 'Random',
  'new.about.easy': 'Simple, tidy play wins these.',
  'new.about.medium': 'Careful play wins these without knowing what the stock holds.',
  'new.about.hard': 'Even careful play often loses these. Expect to undo.',
  'new.about.any': 'Any deal that the solver has played to a win.',
  'new.about.random': 'Any of the 999,999 deals. A few cannot be won.',

  'help.corners': 'Fill the corners',
  'help.corners.text':
    'Any Ace starts an empty corner, which then climbs in that suit to the King. A card on a corner stays there. Get all 52 home and you win.',
  'help.cross': 'Build down in the cross',
  'help.cross.text':
    'The five middle piles go down by one in any suit, and a King follows an Ace. Only a top card moves, one at a time. Any card in play may fill a space. Drag a run, and those single moves are made for you if there is room.',
  'help.stock': 'Once through the stock',
  'help.stock.text':
    'Turn a card onto the waste whenever you like. The waste’s top card is in play. There is no second pass: when the stock is spent and no card can reach a corner, the game is lost.',
  'help.tip.bury':
    'Every turn of the stock buries a card. Look for a place for the waste’s top card first.',
  'help.tip.space':
    'A space is worth keeping. It lets you shift runs about, and rescue a card that matters.',
  'help.tip.run': 'Mind what a run covers. A King on an Ace can lock the Ace away for good.',
  'help.tip.low': 'Low cards belong home early. A buried Two holds up its whole suit.',
  'help.solver': 'The solver',
  'help.solver.text':
    'A fair hint knows only what you can see. The solver sees the order of the stock, and its hints say so. It wins {winnable}% of all deals. Playing carefully without seeing the stock wins {fair}%, and playing the first move in sight about {plain}%.',
  'help.coach.text':
    'Stuck? The menu can take you back to your last winning chance, or let you watch the solver play. Undo is free. A win after a hint, a rewind or a review counts as one with help.',

  'solitaire.group.easy': 'Easy',
  'solitaire.group.medium': 'Medium',
  'solitaire.group.hard': 'Hard',
  'solitaire.group.daily': 'Daily',
  'solitaire.group.other': 'Ungraded',
  'stats.by.solitaire': 'By grade',
} as const;
