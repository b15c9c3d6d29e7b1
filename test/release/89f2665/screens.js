// The way to each screen. A new design changes this file, and none of the tests.
import { json } from 'node:stream/consumers';
import {
  buttonOf,
  dialogOf,
  openFromHome,
  openFromSettings,
  press,
} from '../../support/screens.js';

export { importFile } from '../../support/records-page.js';

export async function startExport(page) {
  await openFromSettings(page, 'Back up or restore');
  await press(page, 'Export');
}

/** An export is the public way to see all that the app holds. */
export async function exportOf(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), startExport(page)]);
  return json(await download.createReadStream());
}

/** The numbers of the puzzles that are shown as solved. It starts from a solitaire. */
export async function solvedPuzzles(page) {
  await openFromHome(page, 'Puzzles');
  await buttonOf(page, /^Puzzle \d+, solved/)
    .first()
    .waitFor();
  const shown = await dialogOf(page).ariaSnapshot();
  return [...shown.matchAll(/Puzzle (\d+), solved/g)].map(([, number]) => Number(number));
}

/** The title of the lesson at which the lessons open. It starts from a solitaire. */
export async function openLesson(page) {
  await openFromHome(page, 'Lessons');
  const heading = dialogOf(page).getByRole('heading', { name: /\d of \d+: / });
  return (await heading.innerText()).split(': ')[1];
}

/** The cards that the screen names as this phone's hand, as sorted card text. */
export async function handOf(page) {
  const shown = await page.locator('kc-game').ariaSnapshot();
  return [...shown.matchAll(/In hand: (\w+) of (\w)/g)]
    .map(([, rank, suit]) => (rank === '10' ? 'T' : rank[0]) + suit.toUpperCase())
    .sort();
}

/** The player's own Undo, which takes back more than the element's `undo()`. */
export const undoAsPlayer = (page) => buttonOf(page, 'Undo').press('Enter');
