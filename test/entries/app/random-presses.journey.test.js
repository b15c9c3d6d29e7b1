// Presses whatever the app shows. It finds controls by their roles, so new screens are covered too.
import { family, solitaire } from 'kings-corner/engine';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/shuffle.ts';
import { PHONE } from '../../../src/tools/browser/launch.js';
import { useApp } from '../../support/app.js';
import { database } from '../../support/database.js';
import { askGame, pileOf, reload, whenReady, whenSaved } from '../../support/page.js';
import { deviceWith, errorsOf, keyOf } from '../../support/saves.js';
import { soaked } from '../../support/soak.js';

const PRESSES = 70;
/** It goes on, up to the limit, until its own presses have made this many moves. */
const LEAST_MOVES = 3;
const MOST_PRESSES = 1000;
const RELOADS = 0.04;
const STOCK_SHARE = 0.3;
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
  const { record, labels } = await askGame(page, async (game) => {
    await game.ready;
    const table = () => game.shadowRoot.querySelector('kc-table');
    const piles = () => [...table().shadowRoot.querySelectorAll('kc-pile')];
    const drawing = () => [game, table(), ...piles()].find((part) => part.isUpdatePending);
    // A bot may move while the table is being drawn.
    while (drawing()) await drawing().updateComplete;
    const labelOf = (pile) =>
      pile.shadowRoot.querySelector('[aria-label]').getAttribute('aria-label');
    return {
      record: window.latest,
      labels: Object.fromEntries(piles().map((pile) => [pile.pile, labelOf(pile)])),
    };
  });
  for (const [name, cards] of Object.entries(pilesOf(record))) {
    const [rank, suit] = cards.at(-1) ?? '';
    const shown = rank ? `${RANKS[rank] ?? rank} of ${SUITS[suit]}` : 'empty';
    expect(labels[name]).toContain(name === 'd' ? `${cards.length} card` : shown);
  }
}

/** Resolves to whether the press made a move. */
async function pressAnything(page, random) {
  const dialog = page.getByRole('dialog');
  const scope = (await dialog.count()) ? dialog : page;
  const any = ROLES.map((role) => scope.getByRole(role)).reduce((all, more) => all.or(more));
  // Few presses are moves, so the stock gets more than its share.
  const onStock = random() < STOCK_SHARE && scope === page;
  const controls = onStock ? pileOf(page, 'd').getByRole('button') : any;
  const share = random();
  return controls.evaluateAll((found, at) => {
    let moved = false;
    const note = () => (moved = true);
    addEventListener('kc-move', note);
    found[Math.floor(at * found.length)]?.click();
    removeEventListener('kc-move', note);
    return moved;
  }, share);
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
  await whenReady(page);

  for (let press = 0, moves = 0; press < PRESSES || moves < LEAST_MOVES; press++) {
    expect(press, 'presses that made too few moves').toBeLessThan(MOST_PRESSES);
    if (random() < RELOADS) {
      expect(await errorsOf(page)).toEqual([]);
      await whenSaved(page);
      await reloadAndSettle(page);
    }
    if (await pressAnything(page, random)) moves++;
    await expectScreenToMatchLog(page);
  }
  await whenSaved(page);
  expect(await errorsOf(page)).toEqual([]);
  expect(played.size).toBeGreaterThan(0);
  expect(Object.keys(await database(page))).toEqual(expect.arrayContaining([...played]));
});
