import { solitaire } from 'kings-corner/engine';
import { familyHand } from './host.js';
import { gameOf, playMoves } from './page.js';
import { dialogOf, partOf, setAttributes } from './screens.js';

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
  const header = (place) => partOf(page, 'header').getByRole('button').nth(place).press('Enter');
  const newGame = () => partOf(page, 'tool').first().press('Enter');

  await stop('solitaire');
  await playMoves(page, 'd d');
  await game.evaluate((element) => element.hint());
  await stop('hint');
  await dialog('new', newGame);
  await dialog('look', key('l'));
  await dialog('keys', key('?'));
  await dialog('help', () => header(1));
  await dialog('menu', () => header(0));
  await dialog('settings', async () => {
    await header(0);
    await page.locator('kc-menu-dialog').getByRole('button').nth(-2).press('Enter');
    await page.locator('kc-settings-dialog').getByRole('dialog').waitFor();
  });
  await game.evaluate((element) => element.replay());
  await playMoves(page, solitaire(1).solve().moves.join(' '));
  await page.locator('.result').waitFor();
  await stop('won');
  await header(0);
  const entries = page.locator('kc-menu-dialog').getByRole('button');
  await entries.first().waitFor();
  const count = await entries.count();
  await game.evaluate((element) => element.closeDialog());
  // Between Close and the other game at the top, and Settings and How to play at the bottom.
  for (let at = 2; at < count - 3; at++)
    await dialog(`entry ${at}`, async () => {
      await header(0);
      await entries.nth(at).press('Enter');
      await entries.first().waitFor({ state: 'detached' });
    });

  await setAttributes(page, { game: 'family', seats: 'person, normal, hard' });
  await stop('family');
  await dialog('family help', () => header(1));
  await dialog('set-up', newGame);
  await setAttributes(page, { seats: 'person, person' });
  await stop('handover');
  await dialog('scores', () => playMoves(page, familyHand(1)));
  await stop('hand over');
}
