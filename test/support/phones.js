import { expect } from 'vitest';
import { cardText } from '../../src/core/cards.ts';
import { Match } from '../../src/games/family/rules/match.ts';
import { Words } from '../../src/i18n/words.ts';
import { PHONE } from '../../src/tools/browser/launch.js';
import * as tab from './page.js';
import { everythingInDom, setAttributes } from './screens.js';

export const inGame = (page, ask, argument) => tab.gameOf(page).evaluate(ask, argument);

/** A table's seed is the only four random bytes that the app asks for. */
export function sameDeals() {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (bytes.length === 4 ? bytes.fill(7) : random(bytes));
}

/** A new phone at the app, whose site names this relay. Its bots do not pause. */
export async function newPhone(app, relay, query = '?game=family') {
  const context = await app.newContext(PHONE);
  await context.route('**/relay.json', (route) => route.fulfill({ json: { relay } }));
  await context.addInitScript(sameDeals);
  const page = await tab.openApp(context, app.site.url + query);
  await inGame(page, (game) => game.services.preferences.change({ botPace: 'instant' }));
  return page;
}

export async function openTable(page, attributes) {
  await setAttributes(page, attributes);
  return inGame(page, (game) => game.openTable());
}

/** From now on, it plays its own turns for as long as fewer than `limit` moves stand. */
export const playUpTo = (page, limit) =>
  inGame(
    page,
    (game, most) => {
      window.limit = most;
      window.playOn ??= () => {
        const [move] = game.services.controller.session.scene.moves;
        if (move && game.moves.length < window.limit) game.play(move);
      };
      window.later ??= () => setTimeout(window.playOn);
      game.addEventListener('kc-change', window.later);
      window.playOn();
    },
    limit,
  );

/** Waits until all show the same position, of which this holds. */
export const whenAll = (pages, holds) =>
  expect
    .poll(
      async () => {
        const states = await Promise.all(pages.map(tab.stateOf));
        return new Set(states.map(({ moves }) => moves.join())).size === 1 && states.every(holds);
      },
      { timeout: 90_000 },
    )
    .toBe(true);

const canMove = (page) => inGame(page, (game) => game.services.controller.session.personToMove);

/** Waits until it is a person's turn. Resolves to their phone, and then the others. */
export async function whenPersonMoves(phones) {
  await expect.poll(() => Promise.all(phones.map(canMove))).toContain(true);
  const mover = phones[(await Promise.all(phones.map(canMove))).indexOf(true)];
  return [mover, ...phones.filter((phone) => phone !== mover)];
}

/** All that a page shows of a hand in progress, to be judged once its deal is known. */
async function exposureOf(page) {
  await inGame(page, (game) => game.updateComplete);
  const { words, faces } = await everythingInDom(page);
  const heard = await page.locator('body').ariaSnapshot();
  return { text: words + heard, faces, ...(await tab.stateOf(page)) };
}

/** Three phones and a bot play two hands, with reloads, and then begin a rematch. */
export async function playWholeMatch(app, relay) {
  const phones = await Promise.all([0, 1, 2].map(() => newPhone(app, relay)));
  const [host, ...guests] = phones;
  const invitation = await openTable(host, { seats: 'Ann, Bob, Cy, easy', hands: '2' });
  for (const guest of guests) await inGame(guest, (game, code) => game.joinTable(code), invitation);

  for (const phone of phones) await playUpTo(phone, 4);
  await whenAll(phones, ({ moves }) => moves.length >= 4);
  await Promise.all(
    [host, guests[0]].map((phone) => tab.whenSaved(phone).then(() => tab.reload(phone))),
  );
  await whenPersonMoves(phones);
  await whenAll(phones, ({ moves }) => moves.length >= 4);
  const exposures = await Promise.all(phones.map(exposureOf));

  for (const phone of phones) await playUpTo(phone, Infinity);
  await whenAll(phones, ({ status }) => status !== 'playing');
  const { deal } = await tab.stateOf(host);
  const table = { seats: Array(4).fill({}), target: 25, kingsFirst: false, drawAtEnd: false };
  for (const [seat, seen] of exposures.entries()) {
    const { hands } = Match.deal(table, deal).after(seen.moves).log.state;
    const others = hands.filter((_, other) => other !== seat).flat();
    expect(seen.faces).toEqual(expect.arrayContaining(hands[seat]));
    expect(others.filter((card) => seen.faces.includes(card))).toEqual([]);
    const names = others.flatMap((card) => [new Words().cardName(card), `\n${cardText(card)}\n`]);
    expect(names.filter((name) => seen.text.includes(name))).toEqual([]);
    expect(seen.deal).toBe(0);
    expect(seen.text).not.toContain(`Deal ${deal}`);
  }

  await inGame(guests[1], (game) => game.newDeal());
  await whenAll(phones, (state) => state.status !== 'playing' && state.deal !== deal);
  for (const phone of phones) await playUpTo(phone, 0);
  await inGame(guests[0], (game) => game.newDeal());
  await whenAll(phones, ({ status }) => status === 'playing');
  return phones;
}
