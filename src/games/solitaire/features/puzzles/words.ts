/** The solitaire’s puzzles. */
export const puzzlesWords = {
  'puzzles.heading': 'Puzzles',
  'puzzles.about':
    'Endings of real deals, with nothing hidden. Each can be won, but not by sending home every card that will go.',
  'puzzles.progress': 'You have solved {solved} of {count}.',
  'puzzles.play': 'Play puzzle {number}',
  'puzzles.open': 'Puzzle {number}',
  'puzzles.solved': 'Puzzle {number}, solved',
  'puzzles.goOn': 'Go on with puzzle {number}',

  'puzzle.heading': 'Puzzle {number}: {grade}',
  'puzzle.task': 'Win from here. Some cards must not go home too soon.',
  'puzzle.solved': 'Solved!',
  'puzzle.key': 'It turned on keeping {cards} back, to build on.',
  'puzzle.lost': 'This can no longer be won. Undo, or start again.',
  'puzzle.all': 'All puzzles',
  'puzzle.again': 'Start again',
  'puzzle.next': 'Next puzzle',
} as const;
