import { expect, test } from 'vitest';
import { useApp } from '../../../support/app.js';
import {
  gameOf,
  movesOf,
  pileOf,
  playMoves,
  reload,
  stateOf,
  whenSaved,
} from '../../../support/page.js';
import {
  activate,
  barOf,
  buttonOf,
  chooseSettings,
  expectSaid,
  openFromMenu,
} from '../../../support/screens.js';
import { NEARLY_WON, SLIPPED } from '../../../support/solitaire-games.js';
import { expectMoves, holdTime, markedPiles, whenStill } from '../../../support/table.js';

const app = useApp();

test('one press shows a winning move and its reason', async () => {
  const page = await app.open('?deal=4');
  expect(page.workers()).toEqual([]);
  await buttonOf(page, 'Hint').click();
  await expectSaid(page, /This wins: [^]+\.\s+\S[^]+\.\s+The solver sees the stock\./);
  expect(page.workers()).toHaveLength(1);
  const { move } = await gameOf(page).evaluate((game) => game.hint());
  expect(await markedPiles(page, 'hint')).toEqual([...move].sort());
  await playMoves(page, move);
  await expect.poll(() => markedPiles(page, 'hint')).toEqual([]);
  await page.keyboard.press('h');
  await expectSaid(page, /This wins/);
});

test('a deal that was never winnable offers a new one, and no rewind', async () => {
  const page = await app.open('?deal=52');
  await gameOf(page).evaluate((game) => game.hint());
  await expectSaid(page, /^This deal could never be won\.\s+New deal$/);
});

test('hints tell “no win was found” from “can no longer be won”', async () => {
  const page = await app.open('?deal=1');
  // At the deal, the worker answers as it does when its budget runs out.
  await page.evaluate(() => {
    window.Worker = class extends Worker {
      postMessage(request) {
        if (request.input?.d?.length !== 47) return super.postMessage(request);
        this.onmessage({ data: { id: request.id, result: { verdict: 'unknown', moves: ['d'] } } });
      }
    };
  });
  await gameOf(page).evaluate((game) => game.hint());
  await expectSaid(page, /No win was found\. Best guess: turn the stock/);
  await playMoves(page, Array(46).fill('d').join(' '));
  await gameOf(page).evaluate((game) => game.hint());
  await expectSaid(page, /can no longer be won/);
});

test('fair hints say that they cannot see the stock, and promise no win', async () => {
  const page = await app.open('?deal=4');
  await chooseSettings(page, { 'Fair hints': true });
  await page.keyboard.press('h');
  await expectSaid(page, /Fair guess[^]*cannot see the stock/);
  expect((await gameOf(page).evaluate((game) => game.hint())).verdict).toBe('unknown');
});

test('the outlook is off until asked for, follows the game, and is remembered', async () => {
  const page = await app.open(`?deal=${NEARLY_WON.deal}`);
  await playMoves(page, NEARLY_WON.text);
  expect(await page.getByText(/Winnable:/).count()).toBe(0);
  await chooseSettings(page, { 'whether I can still win': true });
  await page.getByText('Winnable: yes').waitFor();
  await playMoves(page, SLIPPED.moves.at(-1));
  await page.getByText('Winnable: no', { exact: true }).waitFor();
  await page.keyboard.press('u');
  await whenSaved(page);
  await reload(page);
  await page.getByText('Winnable: yes').waitFor();
});

test('the outlook gives a chance while cards are hidden, but none for a game that is proven lost', async () => {
  const page = await app.open('?deal=1');
  await chooseSettings(page, { 'whether I can still win': true });
  await page.getByText(/Winnable: yes · \d+%/).waitFor();
  await gameOf(page).evaluate((game) => game.setAttribute('deal', '52'));
  await page.getByText('Winnable: no', { exact: true }).waitFor();
});

test('back to the last winning chance shows both moves, and a way to return', async () => {
  const page = await app.open(`?deal=${SLIPPED.deal}`);
  await playMoves(page, SLIPPED.text);
  await openFromMenu(page, 'Back to my last winning chance');
  await expectSaid(page, /This move lost the game[^]+This wins instead/);
  expect(await movesOf(page)).toEqual(NEARLY_WON.moves);
  await expect.poll(() => page.locator('kc-table path[mark]').count()).toBe(2);
  await activate(buttonOf(barOf(page), 'Back to where I was'));
  await expectMoves(page, SLIPPED.text);
  await expectSaid(page, /game is lost/);
});

test('the solver plays with pause and step, and its win is not the player’s', async () => {
  const page = await app.open('?deal=1');
  await playMoves(page, 'd');
  // Which leaves a notice in the bar, where the controls must go.
  await gameOf(page).evaluate((game, deal) => ((game.deal = deal), game.ready), NEARLY_WON.deal);
  await gameOf(page).evaluate((game) =>
    game.addEventListener('kc-end', ({ detail }) => (window.result = detail.saved.result)),
  );
  await playMoves(page, NEARLY_WON.text);
  const played = async () => (await movesOf(page)).length - NEARLY_WON.moves.length;
  const pass = await holdTime(page);
  await openFromMenu(page, 'Watch the solver play');
  await buttonOf(page, 'Pause').waitFor();
  await pass(1000);
  expect(await played()).toBe(1);
  await buttonOf(page, 'Pause').click();
  await pass(2000);
  expect(await played()).toBe(1);
  await buttonOf(page, 'Step').dblclick();
  await expect.poll(played).toBe(3);
  await buttonOf(page, 'Play').click();
  while ((await stateOf(page)).status !== 'won') await pass(700);
  await expectSaid(page, /The solver won/);
  expect(await page.evaluate(() => window.result.status)).toBe('watched');
});

test('a hint that is overtaken by a move is never shown', async () => {
  const page = await app.open('?deal=4');
  // The worker's answer is kept in the post until the player has moved.
  await page.evaluate(() => {
    window.Worker = class extends Worker {
      set onmessage(handle) {
        super.onmessage = (event) => (window.deliver = () => handle(event));
      }
    };
  });
  await page.keyboard.press('h');
  await page.waitForFunction(() => window.deliver);
  await expectSaid(page, /Thinking/);
  await page.keyboard.press('d');
  await expectMoves(page, 'd');
  await page.evaluate(() => window.deliver());
  await whenStill(page);
  expect(await barOf(page).innerText()).not.toMatch(/Thinking|wins/);
  expect(await markedPiles(page, 'hint')).toEqual([]);
});

test('a tap on the card that a hint lights follows the hint', async () => {
  const page = await app.open('?deal=4');
  // Follows the hints up to one that is not where a tap would send the card.
  const move = await gameOf(page).evaluate(async (game) => {
    for (;;) {
      const { move } = await game.hint();
      const { moves } = game.shadowRoot.querySelector('kc-table').scene;
      if (moves.find((other) => other[0] === move[0]) !== move) return move;
      game.play(move);
    }
  });
  await pileOf(page, move[0]).click();
  expect((await movesOf(page)).at(-1)).toBe(move);
});
