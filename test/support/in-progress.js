import { playMoves, whenSaved } from './page.js';

export const IN_PROGRESS = { deal: 5, moves: ['d', 'd'], status: 'playing' };

/** Opens the app on that game, saved. */
export async function openWithMoves(app) {
  const page = await app.open('?deal=5');
  await playMoves(page, 'd d');
  await whenSaved(page);
  return page;
}
