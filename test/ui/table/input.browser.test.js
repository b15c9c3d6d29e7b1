import { expect, test } from 'vitest';
import { ANIMATED, PHONE } from '../../../src/tools/browser/launch.js';
import { useApp } from '../../support/app.js';
import { pollAhead } from '../../support/clock.js';
import { fingerOf, mouseOf, pointOf } from '../../support/input.js';
import { movesOf, pileOf, playMoves } from '../../support/page.js';
import { chooseSettings, expectSaid, partOf, timeOf } from '../../support/screens.js';
import {
  expectMoves,
  expectScreenToMatchLog,
  markedPiles,
  whenStill,
} from '../../support/table.js';

const app = useApp();

// Deal 1:  Q♦ north, 6♠ west, J♦ centre, J♣ east, 5♠ south; 6♥ is turned first.
// Deal 17: 2♠ north, 3♥ west, 4♣ centre, A♠ east, 9♦ south.

test.each([
  ['mouse', undefined, mouseOf],
  ['finger', PHONE, fingerOf],
  ['pen', undefined, (page) => mouseOf(page, 'pen')],
])('a %s drags with the legal targets shown, and taps', async (_, device, pointerOf) => {
  const page = await app.open('?deal=17', { ...device, ...ANIMATED });
  const pointer = await pointerOf(page);
  await pointer.down('e');
  await pointer.moveTo('s');
  await expect.poll(() => markedPiles(page, 'target')).toEqual(['1', '2', '3', '4', 'n']);
  await pointer.moveTo('4');
  await expect.poll(() => markedPiles(page, 'over')).toEqual(['4']);
  await pointer.up();
  await expectMoves(page, 'e4');

  await whenStill(page);
  await pointer.drag('w', 'e');
  await expectMoves(page, 'e4 we');
  await pointer.tap('n');
  await expectMoves(page, 'e4 we n4');
  await pointer.tap('d');
  await expectMoves(page, 'e4 we n4 d');
  await expectScreenToMatchLog(page);
});

test('a tap prefers a corner, then a build, then a space; the header keeps count', async () => {
  const page = await app.open('?deal=17', { fakeClock: true });
  const mouse = await mouseOf(page);
  // The south's lone card gains nothing by another space, and stays.
  for (const pile of 'ewscd') await mouse.tap(pile);
  await expectMoves(page, 'e1 wc cw d');
  await expect
    .poll(() => partOf(page, 'header').textContent())
    .toMatch(/Deal 17[^]*4 moves[^]*Time/);
  await pollAhead(page, () => timeOf(page)).toMatch(/0:(?!00)\d\d/);
});

test('a refused move says why, and the card goes back', async () => {
  const page = await app.open('?deal=17');
  const mouse = await mouseOf(page);
  const refuse = async (gesture, words) => {
    await whenStill(page);
    await gesture();
    await expectSaid(page, words);
  };
  await refuse(() => mouse.tap('s'), /no place for\s+9/);
  await refuse(() => mouse.drag('s', 'c'), /takes any 3/);
  await refuse(() => mouse.drag('s', '3'), /Only an Ace/);
  await refuse(() => mouse.drag('s', 't'), /never go back/);
  await playMoves(page, 'e4');
  await refuse(() => mouse.drag('w', '4'), /needs\s+2/);
  await refuse(() => mouse.tap('4'), /stays there/);
  expect(await movesOf(page)).toEqual(['e4']);
  await expectScreenToMatchLog(page);
});

test('a drop counts when the card covers the target, and a shaky click is a tap', async () => {
  const page = await app.open('?deal=1');
  const mouse = await mouseOf(page);
  const [centre, north] = await Promise.all(
    [...'cn'].map((name) => pileOf(page, name).boundingBox()),
  );
  await mouse.drag(
    { x: centre.x + 2, y: centre.y + centre.height / 2 },
    { x: north.x - 6, y: north.y + north.height / 2 },
  );
  await expectMoves(page, 'cn');
  await whenStill(page);
  const south = await pointOf(page, 's');
  await mouse.drag(south, { x: south.x + 5, y: south.y + 3 });
  await expectMoves(page, 'cn sw');
});

test('with Pick on, taps alone choose where a card goes', async () => {
  const page = await app.open('?deal=17', PHONE);
  const finger = await fingerOf(page);
  await chooseSettings(page, { 'Pick up, then place': true });
  await whenStill(page);
  await finger.tap('e');
  await expect.poll(() => markedPiles(page, 'target')).toEqual(['1', '2', '3', '4', 'n']);
  await finger.tap('n');
  await expectMoves(page, 'en');
});
