/** The screens that every game’s puzzles share. */
export const puzzleScreenWords = {
  'puzzles.progress': 'You have solved {solved} of {count}.',
  'puzzles.play': 'Play puzzle {number}',
  'puzzles.open': 'Puzzle {number}',
  'puzzles.solved': 'Puzzle {number}, solved',
  'puzzles.goOn': 'Go on with puzzle {number}',
  'puzzle.heading': 'Puzzle {number}: {grade}',
  'puzzle.solved': 'Solved!',
  'puzzle.lost': 'This can no longer be won. Undo, or start again.',
  'puzzle.all': 'All puzzles',
  'puzzle.again': 'Start again',
  'puzzle.next': 'Next puzzle',
} as const;
