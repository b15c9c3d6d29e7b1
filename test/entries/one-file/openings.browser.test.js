import { expect, test } from 'vitest';
import { today } from '../../../src/core/dates.ts';
import { dailyDeal } from '../../../src/games/solitaire/rules/daily-deals.ts';
import { startSolitaire } from '../../../src/games/solitaire/rules/rules.ts';
import { writePosition } from '../../../src/games/solitaire/rules/position-code.ts';
import { heard, useHost } from '../../support/host.js';
import { gameOf, playMoves, reload, stateOf, whenReady, whenSaved } from '../../support/page.js';
import { dialogOf, partOf, press, setAttributes } from '../../support/screens.js';

const host = useHost();
const savedOf = async (page) => (await heard(page, 'kc-change')).at(-1).saved;

async function afterReload(page) {
  await whenSaved(page);
  await reload(page);
  return stateOf(page);
}

test('a position, today’s deal and a grade can be named, and a bad one is an error', async () => {
  const position = writePosition(1, startSolitaire(1).replay(['cn', 'd']).log);
  const page = await host.open(`<kc-game position="${position}" grade="hard"></kc-game>`);
  await playMoves(page, 'd');
  expect(await afterReload(page)).toMatchObject({ deal: 1, moves: ['cn', 'd', 'd'] });

  await gameOf(page).evaluate((game) => game.newDeal());
  expect((await savedOf(page)).grade).toBe('hard');
  await setAttributes(page, { deal: 'daily' });
  await playMoves(page, 'd');
  expect(await savedOf(page)).toMatchObject({ deal: dailyDeal(today()), daily: today() });
  expect(await heard(page, 'kc-error')).toEqual([]);

  await setAttributes(page, { position: position.slice(0, -1), grade: 'brutal', deal: 7 });
  expect((await heard(page, 'kc-error')).map(({ code }) => code)).toEqual([
    'attribute',
    'attribute',
  ]);
  expect((await stateOf(page)).deal).toBe(7);
});

test('with resume, a deal names only the first game, until the page names another', async () => {
  const page = await host.open('<kc-game deal="1" resume></kc-game>');
  expect((await stateOf(page)).deal).toBe(1);
  await gameOf(page).evaluate((game) => game.newDeal());
  await playMoves(page, 'd');
  const later = await stateOf(page);
  expect(await afterReload(page)).toEqual(later);

  await page.goto(host.publish('<kc-game deal="2" resume></kc-game>'));
  await whenReady(page);
  expect((await stateOf(page)).deal).toBe(2);
});

test('the visitor’s own table outlasts a reload, until the page asks for another', async () => {
  const page = await host.open('<kc-game game="family" seats="Ann, Bob" target="50"></kc-game>');
  await press(page, 'New');
  await page.getByLabel('Name of player 1').fill('Zoe');
  await press(dialogOf(page), 'Start the game');
  await expect.poll(async () => (await savedOf(page)).table.seats[0].name).toBe('Zoe');
  await playMoves(page, 'd');
  const own = await stateOf(page);
  expect(await afterReload(page)).toEqual(own);

  for (const name of ['Cy', 'Ann']) {
    await setAttributes(page, { seats: `${name}, Bob` });
    expect((await savedOf(page)).table.seats[0].name).toBe(name);
  }
});

test('text gets a dark ground for as long as the felt is light', async () => {
  const page = await host.open('<kc-game deal="1" style="--kc-felt: #f5f0e0"></kc-game>');
  /** The header's ground, where white text needs no more than 118 of each colour. */
  const ground = () =>
    partOf(page, 'header').evaluate((header) => {
      const [red, , , alpha = 1] = getComputedStyle(header).backgroundColor.match(/[\d.]+/g);
      return red * alpha + 0xf5 * (1 - alpha);
    });
  await expect.poll(ground).toBeLessThan(118);
  await gameOf(page).evaluate((game) => game.style.setProperty('--kc-felt', 'navy'));
  await expect.poll(ground).toBeGreaterThan(118);
});
