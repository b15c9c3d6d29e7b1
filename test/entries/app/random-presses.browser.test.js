// Presses whatever the app shows. It finds controls by their roles, so new screens are covered too.
import { family, solitaire } from 'kings-corner/engine';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/shuffle.ts';
import { PHONE } from '../../../src/tools/browser/launch.js';
import { useApp } from '../../support/app.js';
import { database } from '../../support/database.js';
import { gameOf, reload, whenReady, whenSaved } from '../../support/page.js';
import { deviceWith, errorsOf, keyOf } from '../../support/saves.js';
import { soaked } from '../../support/soak.js';

const PRESSES = 70;
const RELOADS = 0.04;
const ROLES = ['button', 'radio', 'switch'];
const RANKS = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

const app = useApp();

/** Runs in the page: notes the latest record of every game in which a move has been made. */
function takeNotes() {
  addEventListener('kc-change', ({ detail }) => (window.latest = detail.saved));
  addEventListener('kc-move', ({ detail }) => window.noteMove(detail.saved));
}

/** By the rules, from the log alone. */
function pilesOf({ game, deal, moves, table, hands }) {
  if (game === 'solitaire') return solitaire(deal).play(moves).piles;
  const { seats, target, ...rules } = table;
  const players = seats.length;
  const first = (family(hands[0]?.deal ?? deal, { players }).seat + hands.length) % players;
  const known = Object.keys(family(deal).options).filter((name) => name in rules);
  const options = Object.fromEntries(known.map((name) => [name, rules[name]]));
  return family(deal, { ...options, players, first, quick: !target }).play(moves).piles;
}

async function expectScreenToMatchLog(page) {
  const { record, labels } = await gameOf(page).evaluate(async (game) => {
    await game.ready;
    const piles = [
      ...game.shadowRoot.querySelector('kc-table').shadowRoot.querySelectorAll('kc-pile'),
    ];
    await Promise.all(piles.map((pile) => pile.updateComplete));
    const labelOf = (pile) =>
      pile.shadowRoot.querySelector('[aria-label]').getAttribute('aria-label');
    return {
      // A bot may have moved while the table was being drawn.
      record: game.isUpdatePending ? undefined : window.latest,
      labels: Object.fromEntries(piles.map((pile) => [pile.pile, labelOf(pile)])),
    };
  });
  if (!record) return;
  for (const [name, cards] of Object.entries(pilesOf(record))) {
    const [rank, suit] = cards.at(-1) ?? '';
    const shown = rank ? `${RANKS[rank] ?? rank} of ${SUITS[suit]}` : 'empty';
    expect(labels[name]).toContain(name === 'd' ? `${cards.length} card` : shown);
  }
}

async function pressAnything(page, random) {
  const dialog = page.getByRole('dialog');
  const scope = (await dialog.count()) ? dialog : page;
  const controls = ROLES.map((role) => scope.getByRole(role)).reduce((all, more) => all.or(more));
  const share = random();
  await controls.evaluateAll((found, at) => found[Math.floor(at * found.length)]?.click(), share);
}

/** The app goes back over the entries of the dialogs that it lost, which can load it once more. */
async function reloadAndSettle(page) {
  await reload(page);
  const isSettled = async () =>
    (await page.getByRole('dialog').count()) > 0 || page.evaluate(() => history.state === null);
  await expect.poll(isSettled).toBe(true);
  await whenReady(page);
}

const seeds = Array.from({ length: soaked(2) }, (_, index) => index + 1);

test.for(seeds)('monkey %i meets no exception, and loses no game', async (seed) => {
  const random = seededRandom(seed);
  const played = new Set();
  const page = await deviceWith(app, { settings: { version: 1, botPace: 'instant' } });
  await page.setViewportSize(PHONE.viewport);
  await page.exposeFunction('noteMove', (record) => played.add(keyOf(record)));
  await page.addInitScript(takeNotes);
  await page.goto(`${app.site.url}?game=${seed % 2 ? 'solitaire' : 'family'}&deal=${seed}`);
  await gameOf(page).evaluate((game) => game.ready.then(() => game.play('d')));

  for (let press = 0; press < PRESSES; press++) {
    if (random() < RELOADS) {
      expect(await errorsOf(page)).toEqual([]);
      await whenSaved(page);
      await reloadAndSettle(page);
    }
    await pressAnything(page, random);
    await expectScreenToMatchLog(page);
  }
  await whenSaved(page);
  expect(await errorsOf(page)).toEqual([]);
  expect(played.size).toBeGreaterThan(0);
  expect(Object.keys(await database(page))).toEqual(expect.arrayContaining([...played]));
});
