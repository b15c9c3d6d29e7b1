import { expect, onTestFinished } from 'vitest';
import { cardText } from '../../src/core/cards.ts';
import { Match } from '../../src/games/family/rules/match.ts';
import { Words } from '../../src/i18n/words.ts';
import { PHONE } from '../../src/tools/browser/launch.js';
import { database } from './database.js';
import * as tab from './page.js';
import { startProxy } from './proxy.js';
import {
  activate,
  buttonOf,
  everythingInDom,
  expectSaid,
  openFromMenu,
  partOf,
  press,
  setAttributes,
} from './screens.js';

/** A table's seed is the only four random bytes that the app asks for. */
export function sameDeals() {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (bytes.length === 4 ? bytes.fill(7) : random(bytes));
}

/** A new phone at the app. Its site names this relay, or has this `relay.json`. Its bots do not pause. */
export async function newPhone(app, relay, query = '?game=family', options = {}) {
  const context = await app.newContext({ ...PHONE, ...options });
  await context.addInitScript(sameDeals);
  const page = await context.newPage();
  const json = typeof relay === 'string' ? { relay } : relay;
  await page.route('**/relay.json', (route) => route.fulfill({ json }));
  await page.goto(`${app.site.url}icon.svg`);
  await database(page, { settings: { version: 2, botPace: 'instant', familyToured: true } });
  await page.goto(app.site.url + query);
  await tab.whenReady(page);
  return page;
}

export const joinTable = (page, invitation, name) =>
  tab.askGame(page, (game, given) => game.joinTable(...given), [invitation, name ?? '']);

/** Fills in the open dialog for a host's own relay, and has it tested. */
export async function enterRelay(page, { relay, username, password }) {
  await page.getByLabel('WebSocket address').fill(relay);
  await page.getByLabel('User name').fill(username);
  await page.getByLabel('Password').fill(password);
  await press(page, 'Test and save');
}

/** A move that this phone can make now, or null. */
export const moveOf = (page) => tab.askGame(page, async (game) => (await game.hint()).move);

export async function openTable(page, attributes) {
  await setAttributes(page, attributes);
  return tab.askGame(page, (game) => game.openTable());
}

/** From now on, it plays its own turns for as long as fewer than `limit` moves stand. */
export const playUpTo = (page, limit) =>
  tab.askGame(
    page,
    (game, most) => {
      window.limit = most ?? Infinity;
      window.playOn ??= async () => {
        if (game.moves.length >= window.limit) return;
        const { length } = game.moves;
        const { move } = await game.hint();
        if (move && game.moves.length === length && length < window.limit) game.play(move);
      };
      window.later ??= () => setTimeout(window.playOn);
      game.addEventListener('kc-change', window.later);
      window.later();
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

const canMove = async (page) => Boolean(await moveOf(page));

/** Waits until it is a person's turn. Resolves to their phone, and then the others. */
export async function whenPersonMoves(phones) {
  await expect.poll(() => Promise.all(phones.map(canMove))).toContain(true);
  const mover = phones[(await Promise.all(phones.map(canMove))).indexOf(true)];
  return [mover, ...phones.filter((phone) => phone !== mover)];
}

/** All that a page shows of a hand in progress, to be judged once its deal is known. */
async function exposureOf(page) {
  await tab.askGame(page, (game) => game.updateComplete);
  const { words, faces } = await everythingInDom(page);
  const heard = await page.locator('body').ariaSnapshot();
  return { text: words + heard, faces, ...(await tab.stateOf(page)) };
}

/** Three phones and a bot play two hands, with reloads, and then begin a rematch. */
export async function playWholeMatch(app, relay) {
  const phones = await Promise.all([0, 1, 2].map(() => newPhone(app, relay)));
  const [host, ...guests] = phones;
  const invitation = await openTable(host, { seats: 'Ann, Bob, Cy, easy', hands: '2' });
  for (const guest of guests) await joinTable(guest, invitation);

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

  await tab.askGame(guests[1], (game) => game.newDeal());
  await whenAll(phones, (state) => state.status !== 'playing' && state.deal !== deal);
  for (const phone of phones) await playUpTo(phone, 0);
  await tab.askGame(guests[0], (game) => game.newDeal());
  await whenAll(phones, ({ status }) => status === 'playing');
  return phones;
}

/** Of three phones, one loses its link while the others finish a hand, and then comes back. */
export async function playThroughSilence(app, relay) {
  const proxy = await startProxy(relay);
  onTestFinished(proxy.stop);
  const phones = await Promise.all([relay, relay, proxy.url].map((url) => newPhone(app, url)));
  const [ann, bob, cy] = phones;
  const invitation = await openTable(ann, { seats: 'Ann, Bob, Cy', hands: '2' });
  await Promise.all([joinTable(bob, invitation, 'Bob'), joinTable(cy, invitation, 'Cy')]);

  proxy.silence();
  await partOf(cy, 'header').getByText('No connection').waitFor();
  await openFromMenu(cy, 'Phones and seats');
  await cy.getByRole('group', { name: 'Ann' }).waitFor();
  expect(await buttonOf(cy, 'Give to a bot').count()).toBe(0);
  await cy.keyboard.press('Escape');

  for (const phone of [ann, bob]) await playUpTo(phone, Infinity);
  await expectSaid(ann, 'Cy is away');
  await press(ann, 'Seats');
  await press(ann.getByRole('group', { name: 'Cy' }), 'Give to a bot');
  await whenAll([ann, bob], ({ status }) => status !== 'playing');
  const ending = await tab.stateOf(ann);
  expect((await everythingInDom(cy)).words).not.toMatch(/away/i);

  proxy.restore();
  await whenAll(
    phones,
    ({ deal, moves }) => deal === ending.deal && moves.length === ending.moves.length,
  );
  for (const phone of [ann, bob]) await playUpTo(phone, 0);
  await tab.askGame(bob, (game) => game.newDeal());
  await activate(buttonOf(cy, 'Take seat'));
  await ann.getByRole('group', { name: 'Cy' }).getByText('Joined').waitFor();
}
