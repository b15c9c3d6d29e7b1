/** How to play. */
export const helpWords = {
  'help.which':
    'Two different games share the name Kings Corner. One is a patience for one player, and the other a race for two to six to empty their hands.',
  'help.third':
    'A third, on a four-by-four grid with pairs that make ten, has the name too, and is not here.',
  'help.game': 'Rules of',
  'help.tips': 'Tips',
  'help.controls': 'At the table',
  'help.controls.text':
    'Tap a card to play it to its best place, or drag it where you want. With Pick on, a tap lifts the card and a second tap says where it goes. Look shows every card in the piles. Undo goes back as far as the deal.',
  'help.keys': 'Keys',
  'help.pointers': 'Show the pointers again',

  'help.corners': 'Fill the corners',
  'help.corners.text':
    'Any Ace starts an empty corner, which then climbs in that suit to the King. A card on a corner stays there. Get all 52 home and you win.',
  'help.cross': 'Build down in the cross',
  'help.cross.text':
    'The five middle piles go down by one in any suit, and a King follows an Ace. Only a top card moves, one at a time. Any card in play may fill a space.',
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

  'help.turn': 'Be first to empty your hand',
  'help.turn.text':
    'Everyone gets seven cards. On your turn draw one, make as many plays as you like, or none, then end the turn.',
  'help.turn.drawAtEnd':
    'Everyone gets seven cards. On your turn make your plays, then draw one card, which ends the turn.',
  'help.turn.mustPlay':
    'Everyone gets seven cards. On your turn draw one, play every card that has a place, then end the turn.',
  'help.build': 'Go down in alternating colours',
  'help.build.text':
    'Play a card on any of the eight piles whose top card is one higher and of the other colour. An Ace closes its pile.',
  'help.kings': 'Kings go in the corners',
  'help.kings.text': 'Only a King starts a corner, and a corner pile never moves.',
  'help.piles': 'Move whole piles',
  'help.piles.text':
    'A side pile moves, all of it, onto any pile that its bottom card fits, or to an empty corner if that card is a King. Any card from your hand may then fill the empty side.',
  'help.score': 'Scoring',
  'help.score.text':
    'When someone goes out, the others take 10 points for each King left in hand and 1 for every other card. Once anyone reaches the target, the lowest total wins, and a tie is shared. If the stock runs out, play goes on; after a whole round of passes, whoever can play must.',
  'help.score.standard':
    'When someone goes out, the others take 10 points for each King left in hand and 1 for every other card.',
  'help.score.face-value':
    'When someone goes out, each card left in a hand costs its number: 1 for an Ace, and 10 for a Jack, Queen or King.',
  'help.score.chips':
    'Everyone starts with {count} {count|chip|chips}, and puts one in the pot for each hand. A turn in which you play no card from your hand costs another. Whoever goes out takes the pot, and from each other player 10 for a King and 1 for any other card.',
  'help.score.quick': 'This is a Quick game: whoever goes out has won, and there are no points.',
  'help.stalling':
    'If the stock runs out, play goes on; after a whole round of passes, whoever can play must.',
  'help.inForce': 'At this table',
  'help.variations': 'House rules',
  'help.variations.other': 'Other house rules',
  'help.variation.quick': 'Quick game: one hand, and no points.',
  'help.variation.kingsFirst':
    'Kings first: Kings go only to corners, and each one that you keep past your turn costs 3 points. In a Quick game you must play it.',
  'help.variation.drawAtEnd': 'Draw at the end: you take your card as your turn closes.',
  'help.variation.kingsFirst.quick': 'Kings first: Kings go only to corners, and must be played.',
  'help.variation.kingsFirst.chips':
    'Kings first: Kings go only to corners, and for each one that you keep past your turn you put 3 chips in the pot.',
  'help.variation.mustPlay':
    'Must play: your turn cannot end while a card in your hand has a place, an empty side included. Moving a pile is up to you.',
  'help.variation.kingsOut':
    'Kings out: a King dealt to a side goes straight to a corner, and the side gets another card.',
  'help.variation.openHands': 'Open hands: every hand lies face up. Bots still see only their own.',
  'help.variation.face-value': 'Face value: a card left in your hand costs its number.',
  'help.variation.chips': 'Chips: everyone pays into a pot, and whoever goes out takes it.',
  'help.variation.handCount':
    'A number of hands: the match ends after that many, whatever the totals.',
  'help.tip.open':
    'Every card that you lay down opens a place for the others. Hold a card back if it costs you nothing.',
  'help.tip.sides':
    'Moving a pile frees a side for any card. Fill it yourself, or the next player will.',
  'help.tip.awkward':
    'Use a free side for a high card that your other cards can follow, or for one with nowhere else to go.',
  'help.tip.kings':
    'A King can always be played, but costs 10 if you are caught with it. Watch the others’ card counts.',
} as const;
