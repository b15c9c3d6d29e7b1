import { expect, test } from 'vitest';
import { PHONE } from '../../../../../src/tools/browser/launch.js';
import { useApp } from '../../../../support/app.js';
import { axeViolations } from '../../../../support/axe.js';
import { movesOf, reload, whenSaved } from '../../../../support/page.js';
import { dialogOf, openFromHome, press } from '../../../../support/screens.js';
import { expectShown, playByKeys } from '../../../../support/table-dialog.js';

const app = useApp();

test('a newcomer learns by keys, and the lessons leave no game behind', async () => {
  const page = await app.open('', PHONE);
  await press(page, 'Learn the one-player game');
  await expectShown(page, /1 of 6/);
  await page.keyboard.press('d');
  await expectShown(page, /Leave the stock/);
  expect(await axeViolations(page)).toEqual([]);
  for (const way of ['s1 w1 n1', 'cs ns', 'n1 tn', 'wn we ne', 'nc tn', 'wn cs tw tc t2']) {
    await playByKeys(page, way.split(' '));
    await expectShown(page, /Well done/);
    await press(dialogOf(page), /Next lesson|Play a game/);
  }
  await dialogOf(page).waitFor({ state: 'detached' });
  expect(await movesOf(page)).toEqual([]);
  await openFromHome(page, 'Statistics');
  await expectShown(page, /Finish a game, and your figures/);
});

test('the lessons open again at the one that was left', async () => {
  const page = await app.open('', PHONE);
  await press(page, 'Learn the one-player game');
  await press(dialogOf(page), 'Skip');
  await whenSaved(page);
  await reload(page);
  await press(page, 'Next: Building down');
  await expectShown(page, /2 of 6/);
});
