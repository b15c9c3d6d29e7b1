// What the games have in the app, and not on another site's page.
export { default as dealListAddress } from './solitaire/deals.bin?url';
export { familyPuzzles } from './family/features/puzzles/index.ts';
export { daily } from './solitaire/features/daily/index.ts';
export { lessons } from './solitaire/features/lessons/index.ts';
export { puzzles } from './solitaire/features/puzzles/index.ts';
export { review } from './solitaire/features/review/index.ts';
export { share } from './solitaire/features/share/index.ts';
