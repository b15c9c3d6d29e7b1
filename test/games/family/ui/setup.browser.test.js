import { family } from 'kings-corner/engine';
import { expect, test } from 'vitest';
import { PHONE } from '../../../../src/tools/browser/launch.js';
import { useApp } from '../../../support/app.js';
import { expectAccessible } from '../../../support/axe.js';
import { gameOf, movesOf, playMoves, reload, whenSaved } from '../../../support/page.js';
import {
  activate,
  buttonOf,
  dealField,
  dialogOf,
  openFromMenu,
  press,
  setAttributes,
} from '../../../support/screens.js';

const app = useApp();

/** The record of the game that the next change leaves on the table. */
async function savedAfter(page, change) {
  await gameOf(page).evaluate((game) => {
    window.changed = new Promise((told) =>
      game.addEventListener('kc-change', ({ detail }) => told(detail.saved)),
    );
  });
  await change();
  return page.evaluate(() => window.changed);
}

test('six sit down for chips, are renamed, and change a rule for the same deal', async () => {
  const page = await app.open('', PHONE);
  await press(page, /^Family game/);
  await press(page, 'Leave out: You');
  await press(page, 'Start the game');
  await dialogOf(page).getByText('Add at least one person.').waitFor();
  await press(page, 'Add a person');
  for (const bot of ['Pip', 'Cleo', 'Rusty', 'Hazel']) await press(page, new RegExp(`^${bot} `));
  await press(page, 'Join with an invitation');
  await buttonOf(page, 'Start the game').waitFor({ state: 'detached' });
  await page.goBack();
  await dialogOf(page).getByText('The table is full').waitFor();
  await page.getByRole('radio', { name: 'Chips' }).check();
  await page.getByText('Change the rules').click();
  await expectAccessible(page, 'set-up');
  expect(await movesOf(page)).toEqual([]);
  // The person begins this deal.
  const deal = [...Array(30).keys()].find((one) => one && !family(one, { players: 6 }).seat);
  await (await dealField(page)).fill(String(deal));
  await activate(buttonOf(page, 'Play'));
  await page.getByRole('button', { name: /^Stock.*the pot has 6 chips/ }).waitFor();
  await playMoves(page, 'd');
  await expectAccessible(page, 'a table with chips');

  await openFromMenu(page, 'Names and help');
  await page.getByRole('textbox', { name: 'Name of player 1' }).fill('Ann');
  await expectAccessible(page, 'names');
  await page.getByRole('textbox', { name: 'Name of player 1' }).press('Enter');
  await dialogOf(page).waitFor({ state: 'detached' });
  await whenSaved(page);
  await reload(page);
  await gameOf(page).evaluate((game) => game.closeDialog());
  await page.getByRole('img', { name: /^Ann: 8 cards, 24 chips/ }).waitFor();

  await activate(buttonOf(page, 'New'));
  await buttonOf(page, 'Replay hand').waitFor();
  await page.getByText('Change the rules').click();
  await page.getByRole('switch', { name: 'Must play' }).check();
  const saved = await savedAfter(page, () => press(page, 'Same deal'));
  expect(saved).toMatchObject({ deal, moves: '', table: { scoring: 'chips', mustPlay: true } });
  expect(saved.table.seats.map(({ name, bot }) => name || bot)).toEqual([
    'Ann',
    'normal',
    'easy',
    'keen',
    'sharp',
    'hard',
  ]);
});

test('a won match is not replayed without a question, and offers the next opponent', async () => {
  const winsAtOnce = (hand) => !hand.seat && hand.play(hand.botMoves('keen')).result;
  let deal = 1;
  while (!winsAtOnce(family(deal))) deal++;
  const page = await app.open('?game=family');
  await setAttributes(page, { deal, seats: 'Ann,normal', hands: 1 });
  const moves = family(deal).botMoves('keen');
  await playMoves(page, moves.join(' '));
  await press(dialogOf(page), 'Replay hand');
  await press(dialogOf(page), 'Keep the result');
  expect(await movesOf(page)).toEqual(moves);

  await press(page, 'Score sheet');
  const { table } = await savedAfter(page, () => press(page, 'Take on Cleo'));
  expect(table).toMatchObject({ seats: [{ name: 'Ann' }, { bot: 'keen' }], handCount: 1 });
  await activate(buttonOf(page, 'New'));
  await buttonOf(page, 'Bruno 2 stars Won 1, lost 0').waitFor();
});
