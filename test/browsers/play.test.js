import { fileURLToPath } from 'node:url';
import { family, solitaire } from 'kings-corner/engine';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { serveSite } from '../../src/tools/browser/server.js';
import { database } from '../support/database.js';
import { ENGINES } from './engines.js';
import { playerAt } from './player.js';

const folderOf = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The first deal that the person begins, with a card to play after the draw. */
function findFamilyDeal() {
  for (let deal = 1; ; deal++) {
    const hand = family(deal).play('d');
    const play = hand.legalMoves().find((move) => move.length === 3);
    if (hand.seat === 0 && play) return { deal, play };
  }
}

describe.each(Object.keys(ENGINES))('%s', (engine) => {
  let tab, player, site;

  beforeAll(async () => {
    tab = await ENGINES[engine]();
    player = playerAt(tab, engine);
  });
  afterAll(() => tab?.close());
  // A new port is a new origin, with empty storage.
  beforeEach(async () => {
    site = await serveSite();
  });
  afterEach(async () => {
    await site.stop();
    await player.expectNoFaults();
  });

  async function winDeal1(place, beforeReload) {
    await player.drag('c', 'n');
    await player.expectMoves(['cn']);
    await player.tap('d');
    await player.expectMoves(['cn', 'd']);
    await tab.press('d');
    await player.expectMoves(['cn', 'd', 'd']);
    await player.click('Undo');
    await player.expectMoves(['cn', 'd']);

    await beforeReload?.();
    await player.reload();
    expect(await player.moves()).toEqual(['cn', 'd']);
    await player.click('Redo');
    await player.expectMoves(['cn', 'd', 'd']);

    // The solver must find the same line in every engine.
    const { moves } = solitaire(1).play('cn d d').solve();
    const hint = await tab.evaluate(() => window.game.hint());
    expect(hint).toMatchObject({ move: moves[0], verdict: 'won' });
    await player.button('Hint');
    await player.picture(`${place}-solitaire`);
    await tab.evaluate((line) => line.forEach((move) => window.game.play(move)), moves);
    expect(await tab.evaluate(() => window.game.status)).toBe('won');
    await player.picture(`${place}-won`);
    await player.reload();
    expect(await player.moves()).toEqual(['cn', 'd', 'd', ...moves]);
  }

  test('the app plays a deal to a win, and reloads with no network', async () => {
    await player.open(`${site.url}?deal=1`);
    await winDeal1('app', async () => {
      const state = () => tab.evaluate(() => navigator.serviceWorker.controller?.state);
      await expect.poll(state).toBe('activated');
      await site.stop();
    });
  });

  test('the one file plays a deal to a win in a host page', async () => {
    site.swap(folderOf('host'), '/host/');
    site.swap(folderOf('../../dist/element'), '/host/element/');
    await player.open(`${site.origin}/host/`);
    await winDeal1('host');
  });

  test('the app plays a round of the family game, and opens its dialogs', async () => {
    const { deal, play } = findFamilyDeal();
    // The other tests have the motion, which costs most in an engine that paints in software.
    await tab.goto(`${site.url}icon.svg`);
    await database(tab, { settings: { version: 1, speed: 'instant', botPace: 'instant' } });
    await player.open(`${site.url}?game=family&deal=${deal}`);
    await player.tap('d');
    await player.expectMoves(['d']);
    await player.drag(play.slice(0, 2), play[2]);
    await player.expectMoves(['d', play]);
    await player.click('End turn');
    const turnsEnded = async () => (await player.moves()).filter((move) => move === 'p').length;
    await expect.poll(turnsEnded).toBe(2);
    const moves = await player.moves();
    await player.reload();
    expect(await player.moves()).toEqual(moves);
    await player.picture('family');

    for (const path of [['New'], ['Menu'], ['Menu', 'How to play'], ['Menu', 'Settings']]) {
      for (const label of path) await player.click(label);
      await player.button('Close');
      await player.picture(path.at(-1));
      await player.click('Close');
    }
  });
});
