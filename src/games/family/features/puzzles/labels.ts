/** The few words that Home needs. */
export const goOutLabels = {
  'goOut.heading': 'Go out in one turn',
  'goOut.unsolved': 'Family game puzzles',
} as const;
