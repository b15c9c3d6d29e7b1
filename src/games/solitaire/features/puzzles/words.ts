/** The solitaire’s puzzles. */
export const puzzlesWords = {
  'puzzles.heading': 'Puzzles',
  'puzzles.about':
    'Endings of real deals, with nothing hidden. Each can be won, but not by sending home every card that will go.',

  'puzzle.task': 'Win from here. Some cards must not go home too soon.',
  'puzzle.key': 'It turned on keeping {cards} back, to build on.',
} as const;
