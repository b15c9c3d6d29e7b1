import { expect } from 'vitest';
import { pileOf } from './page.js';
import { dialogOf } from './screens.js';

export const expectShown = (page, words) =>
  expect.poll(() => dialogOf(page).innerText()).toMatch(words);

/** Plays on a dialog's own table, by keys. */
export async function playByKeys(page, moves) {
  for (const [from, to] of moves) {
    await pileOf(dialogOf(page), from).getByRole('button').press('Space');
    await pileOf(dialogOf(page), to).getByRole('button').press('Space');
  }
}
