import { family } from 'kings-corner/engine';
import { describe, expect, test } from 'vitest';
import { useApp } from '../../../support/app.js';
import { ANIMATED, PHONE } from '../../../../src/tools/browser/launch.js';
import { pollAhead } from '../../../support/clock.js';
import { fingerOf, mouseOf, pointOf } from '../../../support/input.js';
import { gameOf, movesOf, pileOf, playMoves, reload, whenOffline } from '../../../support/page.js';
import { whenSaved } from '../../../support/page.js';
import {
  activate,
  barOf,
  buttonOf,
  chooseSettings,
  dialogOf,
  everythingInDom,
  expectSaid,
  openFromHome,
  openFromMenu,
  partOf,
  press,
  setAttributes,
} from '../../../support/screens.js';
import { SOAKING } from '../../../support/soak.js';
import { holdTime, numberOf } from '../../../support/table.js';

const app = useApp();
const QUICKLY = {
  Animation: 'Instant',
  'Bots’ pace': 'Instant',
  'Light up what can be played': true,
};

const RANKS = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const nameOf = ([rank, suit]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
const isKing = (card) => card.startsWith('K');

/** The first two-player deal that seat 0 begins and that passes a test, with its state after the draw. */
function findDeal(wanted = () => true) {
  for (let deal = 1; ; deal++) {
    const state = family(deal).play('d');
    if (state.seat === 0 && wanted(state, state.legalMoves())) return { deal, state };
  }
}

/** Makes each random deal this one. What is left of chance keeps the games' ids apart. */
const fixDeals = (page, deal) =>
  page.evaluate((wanted) => {
    const { random } = Math;
    Math.random = () => (wanted - 1 + random()) / 999_999;
  }, deal);

async function sit(attributes, device) {
  const page = await app.open('?game=family', device);
  await setAttributes(page, attributes);
  return page;
}

/** Presses whatever the screen offers next, until the match is over. Resolves to the hands played. */
async function playMatch(page) {
  const onwards = dialogOf(page).getByRole('button', { name: /Next hand|Play again/ });
  // Found by CSS, which costs a fraction of finding by role, a few hundred times over.
  const playable = page.locator('kc-table:not([inert]) [aria-label$="can be played"]').first();
  const next = page
    .locator('[part~="button"]:not([aria-disabled])', {
      hasText: /^\s*(Show my cards|Draw|End turn)\s*$/,
    })
    .or(page.locator('[part~="dialog"]'))
    .first();
  for (let hands = 1; ;) {
    if ((await next.getAttribute('part')).includes('dialog')) {
      if ((await onwards.textContent()).includes('Play again')) return hands;
      await onwards.click();
      await page.getByText(`Hand ${++hands},`).waitFor();
    } else {
      await ((await playable.count()) ? playable.press('Enter') : activate(next));
    }
  }
}

async function expectMatchResult(page, hands, target) {
  const cells = async (row) => (await row.getByRole('cell').allTextContents()).map(Number);
  const rows = await dialogOf(page).getByRole('row').all();
  const [totals, ...points] = await Promise.all(rows.slice(1).reverse().map(cells));
  expect(points).toHaveLength(hands);
  expect(totals).toEqual(
    totals.map((_, seat) => points.reduce((sum, hand) => sum + hand[seat], 0)),
  );
  expect(Math.max(...totals)).toBeGreaterThanOrEqual(target);
  expect(await dialogOf(page).getByRole('heading').first().textContent()).toMatch(
    /won the match|shared win/,
  );
}

describe('a whole match, with the server stopped', () => {
  async function setUpOffline(choices, shortDeal) {
    const page = await app.open('?game=solitaire', { serviceWorkers: 'allow' });
    await whenOffline(page);
    await app.site.stop();
    await reload(page);
    await setAttributes(page, { game: 'family' });
    await chooseSettings(page, QUICKLY);
    await press(page, /^New$/);
    await buttonOf(page, 'Start the game').waitFor();
    // Every press takes its time, so only a soak plays long hands.
    await fixDeals(page, SOAKING ? 1 : shortDeal);
    await page.getByRole('textbox', { name: 'Name of player 1' }).fill('Ann');
    for (const choice of choices) await press(page, choice);
    await page.getByText('Change the rules').click();
    await page.getByRole('radio', { name: 'Other' }).check();
    await page.getByRole('textbox', { name: 'Points that end the match' }).fill('3');
    await buttonOf(page, 'Start the game').click();
    await page.getByText('Hand 1, to 3').waitFor();
    return page;
  }

  test('against a bot', async () => {
    const page = await setUpOffline([/^Bruno 2/, /^Hazel 5/], 4667);
    const hands = await playMatch(page);
    // The deal was chosen for this, so that Next hand is pressed too.
    if (!SOAKING) expect(hands).toBeGreaterThan(1);
    await expectMatchResult(page, hands, 3);
  });

  test('between two people, and the table is remembered', async () => {
    const page = await setUpOffline(['Add a person'], 3688);
    await expectMatchResult(page, await playMatch(page), 3);
    await whenSaved(page);
    await reload(page);
    await buttonOf(page, 'Play again').click();
    await page.getByRole('img', { name: /^Ann: 7 cards/ }).waitFor();
    await page.getByText('Hand 1, to 3').waitFor();
  });
});

describe('choosing a game', () => {
  test('is asked once; the family game asks who is playing, and each game keeps its save', async () => {
    const page = await app.open('');
    await page.getByRole('button', { name: /^Family game/ }).click();
    await activate(buttonOf(page, 'Start the game'));
    await page.getByRole('img', { name: /^Bruno, Normal bot/ }).waitFor();
    await gameOf(page).evaluate((game) => game.ready);
    const deal = await gameOf(page).evaluate((game) => game.deal);
    await whenSaved(page);
    const later = await page.context().newPage();
    await page.close();
    await later.goto(app.site.url);
    await expect.poll(() => gameOf(later).evaluate((game) => game.deal)).toBe(deal);
    expect(await dialogOf(later).count()).toBe(0);

    await openFromHome(later, /^Solitaire/);
    await pileOf(later, 't').waitFor();
    await playMoves(later, 'd d');
    await openFromHome(later, 'Family game');
    await expect.poll(() => gameOf(later).evaluate((game) => game.deal)).toBe(deal);
    await openFromHome(later, /^Solitaire/);
    await expect.poll(() => movesOf(later)).toEqual(['d', 'd']);
  });
});

describe('passing the device', () => {
  test('shows no hand after a turn, a reload or an undo', async () => {
    const { deal, state } = findDeal();
    const page = await sit({ deal, seats: 'Ann,Bob' });
    async function expectNoHand(name) {
      await partOf(page, 'cover').getByText(`Pass the device to ${name}`).waitFor();
      const { words, faces } = await everythingInDom(page);
      for (const card of state.hands.flat()) {
        expect(faces).not.toContain(numberOf(card));
        expect(words).not.toContain(nameOf(card));
        expect(words.split('\n')).not.toContain(card);
      }
    }
    await expectNoHand('Ann');
    await activate(buttonOf(page, 'Show my cards'));
    await page.keyboard.press('d');
    await page.keyboard.press('h');
    await barOf(page)
      .getByText(/^(Try|Put|Move the|End your|Hold back)/)
      .waitFor();
    expect((await everythingInDom(page)).faces).toEqual(
      expect.arrayContaining(state.hands[0].map(numberOf)),
    );
    await page.keyboard.press('e');
    await expectNoHand('Bob');

    await activate(buttonOf(page, 'Show my cards'));
    await whenSaved(page);
    await reload(page);
    await expectNoHand('Bob');

    await activate(buttonOf(page, 'Show my cards'));
    await page.keyboard.press('u');
    await dialogOf(page).getByText('Ask the table first').waitFor();
    expect(await movesOf(page)).toEqual(['d', 'p']);
    await dialogOf(page).getByRole('button', { name: 'Go back' }).click();
    await expectNoHand('Ann');
  });

  test('a hand, and a question about it, go when the page is hidden', async () => {
    const { deal, state } = findDeal(({ hands }) => hands[0].some(isKing));
    const page = await sit({ deal, seats: 'Ann,Bob', rules: 'kings-first' });
    await activate(buttonOf(page, 'Show my cards'));
    await page.keyboard.press('d');
    await page.keyboard.press('e');
    await dialogOf(page).getByText('You still hold').waitFor();
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await dialogOf(page).waitFor({ state: 'detached' });
    await partOf(page, 'cover').getByText('Pass the device to Ann').waitFor();
    const { faces } = await everythingInDom(page);
    expect(state.hands[0].filter((card) => faces.includes(numberOf(card)))).toEqual([]);
  });

  test('a double tap on End turn ends one turn and uncovers nothing', async () => {
    const page = await sit(
      { deal: findDeal().deal, seats: 'Ann,Bob', rules: 'draw-at-end' },
      PHONE,
    );
    await activate(buttonOf(page, 'Show my cards'));
    const { x, y } = await pointOf(page, buttonOf(page, 'Draw and end'));
    await page.mouse.dblclick(x, y);
    await buttonOf(page, 'Show my cards').waitFor();
    expect(await movesOf(page)).toEqual(['d', 'p']);
  });

  test('Enter on End turn, pressed twice or held, uncovers nothing either', async () => {
    const page = await sit({ deal: findDeal().deal, seats: 'Ann,Bob' });
    await press(page, 'Show my cards');
    await playMoves(page, 'd');
    await buttonOf(page, 'End turn').focus();
    const session = await page.context().newCDPSession(page);
    const timestamp = Date.now() / 1000;
    // By its own time, each key follows the first at once, or repeats long after.
    for (const [after, autoRepeat] of [
      [0, false],
      [0.2, false],
      [3, true],
    ]) {
      const key = {
        key: 'Enter',
        windowsVirtualKeyCode: 13,
        timestamp: timestamp + after,
        autoRepeat,
      };
      await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
      await page.locator('[part~="cover"] button:focus').waitFor();
    }
    expect(await movesOf(page)).toEqual(['d', 'p']);
    await page.keyboard.press('Shift');
    await page.keyboard.press('Enter');
    await buttonOf(page, 'Draw').waitFor();
  });

  test('names are text, whatever they hold', async () => {
    const name = '<img src=x onerror=alert(1)> {name} $&';
    const page = await sit({ deal: findDeal().deal, seats: `${name},Bob` });
    expect(await partOf(page, 'cover').textContent()).toContain(`Pass the device to ${name}`);
    expect(await page.locator('img').count()).toBe(0);
  });
});

describe('against a bot', () => {
  test('a double click on Draw does not also end the turn', async () => {
    const page = await sit({ deal: findDeal().deal, seats: 'person,easy' });
    await buttonOf(page, 'Draw').dblclick();
    await buttonOf(page, 'End turn').waitFor();
    expect(await movesOf(page)).toEqual(['d']);
  });

  test('cards and whole piles move by finger, mouse and keys, and a refusal says why', async () => {
    const pileMove = (moves) => moves.find((move) => /^[nwes][nwes]$/.test(move));
    const { deal, state } = findDeal((_, moves) => pileMove(moves));
    const move = pileMove(state.legalMoves());
    const [from, to] = move;
    const card = state.hands[0].find((held) => !isKing(held));
    const page = await sit({ deal, seats: 'person,easy' }, { ...PHONE, ...ANIMATED });
    const finger = await fingerOf(page);

    await finger.drag(from, to);
    await barOf(page).getByText('Draw a card first.').waitFor();
    await finger.tap('d');
    await expect.poll(() => movesOf(page)).toEqual(['d']);
    await finger.drag(from, to);
    await (await mouseOf(page)).drag(card, from);
    await expect.poll(() => movesOf(page)).toEqual(['d', move, card + from]);

    // The hand is drawn a frame after the move, and until then its card could still be found.
    await pileOf(page, card).waitFor({ state: 'detached' });
    await page.keyboard.press('u');
    await pileOf(page, card).getByRole('button').press('Space');
    await pileOf(page, from).getByRole('button').press('Enter');
    expect(await movesOf(page)).toEqual(['d', move, card + from]);
  });

  test('the focus stays in the hand while the bot moves, and its moves are announced and recapped', async () => {
    const { deal, state } = findDeal();
    const page = await sit({ deal, seats: 'person,normal' }, { fakeClock: true });
    await playMoves(page, 'd');
    const card = pileOf(page, state.hands[0][0]).getByRole('button');
    await card.press('e');
    await pollAhead(page, () => page.getByRole('log').textContent()).toContain(
      'Bruno drew a card.',
    );
    await pollAhead(page, () => barOf(page).textContent()).toContain('Your turn. Draw a card.');
    expect(await barOf(page).textContent()).toContain('Bruno played');
    expect(await card.evaluate((button) => button.matches(':focus'))).toBe(true);
  });

  test('a reload in the middle of the bot’s turn lets it finish the same turn', async () => {
    const page = await sit({ deal: findDeal().deal, seats: 'person,hard' }, { fakeClock: true });
    const whenMyTurn = () => pollAhead(page, () => buttonOf(page, 'Draw').count()).toBe(1);
    await chooseSettings(page, { 'Bots’ pace': 'Fast' });
    await playMoves(page, 'd p');
    await whenMyTurn();
    const whole = await movesOf(page);
    await gameOf(page).evaluate(async (game) => {
      await game.replay();
      game.play('d');
      game.play('p');
      await new Promise((moved) => game.addEventListener('kc-move', moved));
      game.remove();
      await game.saved;
    });
    await reload(page);
    await whenMyTurn();
    expect(await movesOf(page)).toEqual(whole);
  });

  test('Kings first warns before the fine', async () => {
    const { deal } = findDeal(({ hands }) => hands[0].filter(isKing).length === 1);
    const page = await sit({ deal, seats: 'person,easy', rules: 'kings-first' });
    await page.keyboard.press('d');
    await page.keyboard.press('e');
    await dialogOf(page).getByText('costs you 3 points').waitFor();
    expect(await movesOf(page)).toEqual(['d']);
    await buttonOf(page, 'End turn anyway').click();
    await page.getByRole('img', { name: /^You: 8 cards, 3 points/ }).waitFor();
    await openFromMenu(page, 'Score sheet');
    await dialogOf(page).getByRole('row', { name: 'Total 3 0' }).waitFor();
    await dialogOf(page).getByText('Kings kept: +3').waitFor();
  });

  test('a slow second tap on Draw does not end a turn that has a play', async () => {
    const { deal } = findDeal(({ hands }) => hands[0].some(isKing));
    const page = await sit({ deal, seats: 'person,easy' });
    const pass = await holdTime(page);
    await buttonOf(page, 'Draw').click();
    await pass(600);
    await buttonOf(page, 'End turn').dispatchEvent('click');
    expect(await movesOf(page)).toEqual(['d']);
    await pass(600);
    await buttonOf(page, 'End turn').dispatchEvent('click');
    expect(await movesOf(page)).toEqual(['d', 'p']);
  });

  test('a card drawn at the end is named to its owner alone, and namesakes are told apart', async () => {
    const { deal } = findDeal();
    const page = await sit({ deal, seats: 'Ann,Ann', rules: 'draw-at-end' });
    for (const next of ['Ann 2', 'Ann 1']) {
      await activate(buttonOf(page, 'Show my cards'));
      await buttonOf(page, 'Draw and end').waitFor();
      expect(await barOf(page).innerText()).not.toContain('You drew');
      await page.keyboard.press('e');
      await partOf(page, 'cover').getByText(`Pass the device to ${next}`).waitFor();
      expect((await everythingInDom(page)).words).not.toContain('You drew');
    }
    await activate(buttonOf(page, 'Show my cards'));
    await expectSaid(page, /You drew/);
  });
});

test('at 320 px every card of a hand of 20 can be reached', async () => {
  const page = await sit(
    { deal: findDeal().deal, seats: 'Ann,Bob' },
    { viewport: { width: 320, height: 568 } },
  );
  await playMoves(page, `${'d p '.repeat(24)}d`);
  await buttonOf(page, 'Show my cards').click();
  const hand = page.getByRole('button', { name: /^In hand/ });
  await expect.poll(() => hand.count()).toBe(20);
  for (const card of await hand.all()) {
    const { width, height } = await card.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
    // Fails if anything else would take the press.
    await card.click({ trial: true });
  }
});
