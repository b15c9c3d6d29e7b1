/** The solitaire’s lessons. `first`, `second` and `third` are the cards of a lesson’s goal. */
export const lessonsWords = {
  'lesson.heading': '{number} of {count}: {title}',
  'lesson.done': 'Well done.',
  'lesson.next': 'Next lesson',
  'lesson.skip': 'Skip',
  'lesson.play': 'Play a game',
  'lesson.leave': 'Done',
  'lesson.hint': 'Try this: {move}.',
  'lesson.noStock': 'Leave the stock for now. The open cards are enough.',
  'lesson.closed': 'That cannot be done from here. Undo, and try another way.',
  'lesson.buried': 'Now {first} is buried, and its whole suit must wait. Undo, and try again.',

  'lesson.corners.task': 'Send {first}, {second} and {third} home to a corner.',
  'lesson.corners.rule':
    'An Ace starts a corner, and its suit follows in order. Tap a card to play it.',
  'lesson.corners.moral': 'Build all four corners up to their Kings, and you have won.',

  'lesson.build.task': 'Gather {first}, {second} and {third} in one pile.',
  'lesson.build.rule':
    'The five middle piles are the cross. There a card goes on one that is a rank higher, of any suit.',
  'lesson.build.moral': 'Three piles became one, and left two spaces. Any card may fill a space.',

  'lesson.wrap.task': 'Find {second} a place, without trapping {first}.',
  'lesson.wrap.rule':
    'In the cross a King may go on an Ace, but then the Ace is stuck. Send it home first.',
  'lesson.wrap.moral':
    '{first} is home, and left a space for the King. Put a King on an Ace only as a last resort.',

  'lesson.space.task': 'Move {second} and {third} onto {first}.',
  'lesson.space.rule': 'Cards move one at a time, so one of them has to wait somewhere.',
  'lesson.space.moral':
    'You had one space, and now you have two. A space lets you move runs, so do not fill it for nothing.',

  'lesson.bury.task': 'Get {first} off the waste before you turn the stock.',
  'lesson.bury.rule': 'You go through the stock only once, and each turn covers the card before.',
  'lesson.bury.moral':
    'A low card holds up its whole suit, so it is worth a space. High cards can wait in the waste.',

  'lesson.dig.task': 'Dig {second} out of the waste, and send it home.',
  'lesson.dig.rule': 'The two cards on top of it each need a place. Make room in the cross first.',
  'lesson.dig.moral':
    'That is the whole game: make spaces, keep low cards in reach, and think before each turn of the stock.',

  'lesson.idle.task': 'Free {first} before you turn the stock.',
  'lesson.idle.rule': 'The card on top of it builds on nothing, but a space takes any card.',
  'lesson.idle.moral': 'An empty space wins nothing by itself. Spend it when it saves a low card.',

  'lesson.haste.task': 'Get {second} off the waste.',
  'lesson.haste.rule': '{first} could go home now, but a card on a corner never comes back.',
  'lesson.haste.moral':
    '{first} was worth more in the cross. Before a move that cannot be taken back, ask what else needs that card or that place.',

  'lesson.ending.task': 'Send {second} home from the bottom of the waste.',
  'lesson.ending.rule':
    'Nothing is hidden now. Find a place for each card above it before you move.',
  'lesson.ending.moral':
    'With the stock spent there is no luck left. Read the waste from the top down, and count the places that it needs.',
} as const;
