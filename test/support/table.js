import { solitaire } from 'kings-corner/engine';
import { expect } from 'vitest';
import { movesOf, pileOf, stateOf, whenSaved } from './page.js';

/** The number by which `<kc-card>` knows a card such as `TH`. */
export const numberOf = ([rank, suit]) => 'CDHS'.indexOf(suit) * 13 + 'A23456789TJQK'.indexOf(rank);

export const pilesAfter = (deal, moves) => solitaire(deal).play(moves).piles;

export const expectMoves = (page, text) =>
  expect.poll(async () => (await movesOf(page)).join(' ')).toBe(text);

export const markedPiles = (page, mark) =>
  page
    .locator(`kc-pile[mark="${mark}"]`)
    .evaluateAll((piles) => piles.map(({ pile }) => pile).sort());

/** Waits until nothing moves, so that a place measured now is still there when it is pressed. */
export const whenStill = (page) =>
  pileOf(page, 'd').evaluate(async (pile) => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    await frame();
    while (pile.getRootNode().getAnimations().length) await frame();
  });

/** What a player sees: the card uppermost in the middle of each pile, and any card astray. */
function readScreen(table) {
  const cards = [...table.shadowRoot.querySelectorAll('kc-card')];
  const shown = cards
    .filter((card) => getComputedStyle(card).visibility === 'visible')
    .sort((one, other) => getComputedStyle(other).zIndex - getComputedStyle(one).zIndex);
  const tops = [...table.shadowRoot.querySelectorAll('kc-pile')].map((pile) => {
    const { x, y, width, height } = pile.getBoundingClientRect();
    const top = shown.find((card) => {
      const box = card.getBoundingClientRect();
      return Math.abs(box.x - x) < width / 2 && Math.abs(box.y - y) < height / 2;
    });
    const box = top?.getBoundingClientRect();
    const inPlace = box && Math.hypot(box.x - x, box.y - y) < 1;
    return [pile.pile, !top ? 'empty' : inPlace ? (top.card ?? 'back') : 'astray'];
  });
  return {
    tops: Object.fromEntries(tops),
    cards: cards.length,
    faces: new Set(cards.flatMap(({ card }) => card ?? [])).size,
    held: cards.filter((card) => card.matches('.held')).length,
  };
}

/** Waits until the screen shows the position that the engine makes of the game's moves. */
export async function expectScreenToMatchLog(page) {
  const { deal, moves } = await stateOf(page);
  const state = pilesAfter(deal, moves);
  const topOf = (name, pile) =>
    !pile.length ? 'empty' : name === 'd' ? 'back' : numberOf(pile.at(-1));
  const tops = Object.entries(state).map(([name, pile]) => [name, topOf(name, pile)]);
  await expect
    .poll(() => page.locator('kc-table').evaluate(readScreen))
    .toEqual({ tops: Object.fromEntries(tops), cards: 52, faces: 52 - state.d.length, held: 0 });
}

/**
 * Stops the page's timers. Returns a function that lets some milliseconds pass, once the game is
 * saved: its own moves wait for that.
 */
export async function holdTime(page) {
  // On today's date, since another would bring the offer of its deal.
  await page.clock.install({ time: new Date().setHours(10) });
  await page.clock.pauseAt(new Date().setHours(11));
  return (milliseconds) => whenSaved(page).then(() => page.clock.runFor(milliseconds));
}
