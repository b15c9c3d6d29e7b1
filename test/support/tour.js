import { family, solitaire } from 'kings-corner/engine';
import { familyHand } from './host.js';
import { gameOf, playMoves } from './page.js';
import { activate, dialogOf, partOf, setAttributes } from './screens.js';

/** A hand in which the second turn has four plays or more, and does not end it. */
const LONG_TURN = (() => {
  for (let deal = 1; ; deal++) {
    const first = family(deal).seat === 0 && family(deal).play('d p');
    const turn = first ? first.botMoves('normal') : [];
    if (turn.length >= 6 && turn.at(-1) === 'p') return { deal, moves: `d p ${turn.join(' ')}` };
  }
})();

/** Goes through the screens of an app that is on deal 1, in any language, and stops at each. */
export async function tour(page, stop) {
  const game = gameOf(page);
  async function dialog(name, open) {
    await open();
    await dialogOf(page).waitFor();
    await stop(name);
    await game.evaluate((element) => element.closeDialog());
    await dialogOf(page).waitFor({ state: 'detached' });
  }
  const key = (name) => () => page.keyboard.press(name);
  const header = (place) => activate(partOf(page, 'header').getByRole('button').nth(place));
  const newGame = () => activate(partOf(page, 'tool').first());
  /** Opens each of the buttons of Home or the menu that these places name. */
  async function entries(from, places) {
    const buttons = page.locator(`kc-${from}-dialog:not([inert]) .body`).getByRole('button');
    for (const place of places)
      await dialog(`${from} ${place}`, async () => {
        await header(from === 'home' ? 0 : 1);
        await activate(buttons.nth(place));
        await buttons.first().waitFor({ state: 'detached' });
      });
  }

  await stop('solitaire');
  await playMoves(page, 'd d');
  await game.evaluate((element) => element.hint());
  await stop('hint');
  await dialog('new', newGame);
  await dialog('look', key('l'));
  await dialog('keys', key('?'));
  await dialog('home', () => header(0));
  await dialog('menu', () => header(1));
  // The calendar, each game's puzzles, lessons, statistics, settings and help.
  await entries('home', [2, -6, -5, -4, -3, -2, -1]);
  await game.evaluate((element) => element.replay());
  await playMoves(page, solitaire(1).solve().moves.join(' '));
  await page.locator('.result').waitFor();
  await stop('won');
  // The review and sharing.
  await entries('menu', [0, 1]);

  await setAttributes(page, { game: 'family', seats: 'person, normal, hard' });
  await stop('family');
  await entries('menu', [-1]);
  await dialog('set-up', newGame);
  await setAttributes(page, { deal: LONG_TURN.deal, seats: 'person, person' });
  await playMoves(page, LONG_TURN.moves);
  await stop('a long turn’s account');
  await setAttributes(page, { deal: 1, seats: 'person, person' });
  await stop('handover');
  await dialog('scores', () => playMoves(page, familyHand(1)));
  await stop('hand over');
}
