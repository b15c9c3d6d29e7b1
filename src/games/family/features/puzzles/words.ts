/** The family game’s puzzles. */
export const goOutWords = {
  'goOut.about':
    'Turns from real hands of the family game. In each you can play all your cards. The first five teach the rules.',
  'goOut.grade.first': 'First steps',
  'goOut.grade.easy': 'Easy',
  'goOut.grade.medium': 'Medium',
  'goOut.grade.hard': 'Hard',
  'goOut.task': 'Play all your cards.',
  'goOut.plays': 'It can be done in {count} plays.',
  'goOut.trap': 'The first play that fits is not always the right one.',
  'goOut.lesson.build':
    'A card goes on one that is one higher, in the other colour. Tap it, or drag it there.',
  'goOut.lesson.king': 'Only a King starts an empty corner. Then you can build on it.',
  'goOut.lesson.pile':
    'A whole side pile moves to where its bottom card fits. Any card may fill the empty side.',
  'goOut.lesson.bridge':
    'One of your cards can make a place for a side pile. Moving that pile frees its side.',
  'goOut.lesson.high':
    'Free a side, and fill it with the higher card, so that the lower can follow.',
  'goOut.stuck': 'No play is left. Undo, or start again.',
  'goOut.done': 'You went out in {count} plays.',
} as const;
