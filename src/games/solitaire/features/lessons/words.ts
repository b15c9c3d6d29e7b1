/** The solitaire’s lessons. `first`, `second` and `third` are the cards of a lesson’s goal. */
export const lessonsWords = {
  'lesson.heading': '{number} of {count}: {title}',
  'lesson.done': 'Well done.',
  'lesson.next': 'Next lesson',
  'lesson.skip': 'Skip',
  'lesson.play': 'Play a game',
  'lesson.hint': 'Try this: {move}.',
  'lesson.noStock': 'Leave the stock for now. The open cards are enough.',
  'lesson.closed': 'That cannot be done from here. Undo, and try another way.',
  'lesson.buried': 'Now {first} is buried, and its whole suit must wait. Undo, and try again.',

  'lesson.corners': 'The corners',
  'lesson.corners.task': 'Send {first}, {second} and {third} home to a corner.',
  'lesson.corners.rule':
    'An Ace starts a corner, and its suit follows in order. Tap a card to play it.',
  'lesson.corners.moral': 'Build all four corners up to their Kings, and you have won.',

  'lesson.build': 'Building down',
  'lesson.build.task': 'Gather {first}, {second} and {third} in one pile.',
  'lesson.build.rule':
    'The five middle piles are the cross. There a card goes on one that is a rank higher, of any suit.',
  'lesson.build.moral': 'Three piles became one, and left two spaces. Any card may fill a space.',

  'lesson.wrap': 'King on Ace',
  'lesson.wrap.task': 'Find {second} a place on {first}.',
  'lesson.wrap.rule':
    'It was turned from the stock onto the waste. In the cross, a King counts as one below an Ace.',
  'lesson.wrap.moral':
    'A Queen can follow now. But {first} is stuck until the King moves, so keep this for when you need it.',

  'lesson.space': 'What a space is worth',
  'lesson.space.task': 'Move {second} and {third} onto {first}.',
  'lesson.space.rule': 'Cards move one at a time, so one of them has to wait somewhere.',
  'lesson.space.moral':
    'You had one space, and now you have two. A space lets you move runs, so do not fill it for nothing.',

  'lesson.bury': 'Do not bury a low card',
  'lesson.bury.task': 'Get {first} off the waste before you turn the stock.',
  'lesson.bury.rule': 'You go through the stock only once, and each turn covers the card before.',
  'lesson.bury.moral':
    'A low card holds up its whole suit, so it is worth a space. High cards can wait in the waste.',

  'lesson.dig': 'Digging a card out',
  'lesson.dig.task': 'Dig {second} out of the waste, and send it home.',
  'lesson.dig.rule': 'The two cards on top of it each need a place. Make room in the cross first.',
  'lesson.dig.moral':
    'That is the whole game: make spaces, keep low cards in reach, and think before each turn of the stock.',
} as const;
