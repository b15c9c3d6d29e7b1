import { family } from 'kings-corner/engine';
import { describe, expect, test } from 'vitest';
import { ANIMATED } from '../../src/tools/browser/launch.js';
import { useApp } from '../support/app.js';
import { expectAccessible } from '../support/axe.js';
import { readData } from '../support/data.js';
import { movesOf, pileOf, playMoves, reload, whenSaved } from '../support/page.js';
import {
  activate,
  barOf,
  buttonOf,
  chooseSettings,
  dialogOf,
  openFromMenu,
  openHome,
  setAttributes,
} from '../support/screens.js';
import { SOAKING } from '../support/soak.js';
import { NEARLY_WON } from '../support/solitaire-games.js';

const app = useApp();
const SMALL = { viewport: { width: 320, height: 568 } };

describe('axe finds nothing, in either theme,', () => {
  async function checkDialog(page, screen, open) {
    await open();
    await dialogOf(page).getByRole('heading', { name: screen }).first().waitFor();
    await expectAccessible(page, screen);
    await page.keyboard.press('Escape');
  }

  test('in solitaire', async () => {
    const page = await app.open('', SMALL);
    await checkDialog(page, 'Kings Corner', () => {});
    await expectAccessible(page, 'a pointer');
    await chooseSettings(page, { 'Show whether I can still win': true });
    await page.keyboard.press('h');
    await barOf(page).getByText('The solver sees the stock').waitFor();
    await expectAccessible(page, 'a hint');
    await checkDialog(page, 'New game', () => buttonOf(page, 'New').click());
    await checkDialog(page, 'Inside the piles', () => page.keyboard.press('l'));
    await checkDialog(page, 'Keys', () => page.keyboard.press('?'));
    await checkDialog(page, 'How to play', () => openFromMenu(page, 'How to play'));
    await checkDialog(page, 'Kings Corner', () => page.keyboard.press('m'));
    await checkDialog(page, 'Kings Corner', () => openHome(page));
    await checkDialog(page, 'Settings', () => openFromMenu(page, 'Settings'));
    for (const status of ['lost', 'won']) {
      const { deal, moves } = JSON.parse(readData('endings.json')).find(
        (ending) => ending.status === status,
      );
      await setAttributes(page, { deal });
      await playMoves(page, moves);
      await buttonOf(page, 'Review').waitFor();
      await expectAccessible(page, status);
    }
  });

  test('in the family game', async () => {
    const page = await app.open('?game=family', SMALL);
    await setAttributes(page, { deal: 12, seats: 'Ann,Bob,Cy,Di' });
    await expectAccessible(page, 'the handover');
    await buttonOf(page, 'Show my cards').click();
    await playMoves(page, 'd p d');
    await activate(buttonOf(page, 'Show my cards'));
    await expectAccessible(page, 'a turn');
    await page.keyboard.press('u');
    await checkDialog(page, 'Go back a turn?', () => page.keyboard.press('u'));
    await checkDialog(page, 'New family game', () => buttonOf(page, 'New').click());
    await checkDialog(page, 'How to play', () => openFromMenu(page, 'How to play'));
    const begun = family(12, { players: 4 }).play(await movesOf(page));
    let hand = begun;
    while (!hand.result) hand = hand.play(hand.botMoves('normal'));
    const rest = hand.moves.slice(begun.moves.length).join(' ');
    await checkDialog(page, 'went out', () => playMoves(page, rest));
    await expectAccessible(page, 'the result');
  });
});

describe('through roles, names and keys only', () => {
  const CARD = '(\\w+ of \\w+)';

  /** Asks for a hint, and resolves to what a screen reader is told. */
  async function listenToHint(page, ending) {
    await page.keyboard.press('h');
    const last = page.getByRole('log').getByRole('paragraph').last();
    await expect.poll(() => last.textContent(), { interval: 10 }).toMatch(ending);
    return last.textContent();
  }
  async function carry(page, from, to) {
    await page.getByRole('button', { name: from }).press('Space');
    await page.getByRole('button', { name: to }).first().press('Enter');
  }
  const topped = (card) => new RegExp(`^[\\w -]+: ${card}`);

  test('a solitaire deal is won', async () => {
    const page = await app.open(`?deal=${NEARLY_WON.deal}`);
    await chooseSettings(page, { 'Send cards home for me': false });
    // Each move takes several searches by role, so only a soak plays from the deal.
    if (!SOAKING) await playMoves(page, NEARLY_WON.moves.slice(0, -4).join(' '));
    const spent = page.getByRole('button', { name: 'Stock: 0 cards' });
    const over = page.getByText(/Every card has a way home|You won!/).first();
    while (!((await spent.count()) && (await over.count()))) {
      const hint = await listenToHint(page, /^This wins/);
      const [, card, where, under] =
        new RegExp(`: ${CARD} (to a corner|into a space|onto ${CARD})`).exec(hint) ?? [];
      if (!card) await page.keyboard.press('d');
      else if (where === 'to a corner')
        await page.getByRole('button', { name: topped(card) }).press('Enter');
      else
        await carry(
          page,
          topped(card),
          under ? topped(under) : /^(North|West|Centre|East|South): empty/,
        );
    }
    await page.getByRole('log').getByText('You won!').waitFor();
  });

  test('a family hand is won', async () => {
    const page = await app.open('?game=family');
    await chooseSettings(page, { 'Bots’ pace': 'Instant' });
    const myTurn = page.getByRole('img', { name: /^You: .*to play$/ });
    // The hints win these soon. A soak takes the deals as they come.
    for (const deal of SOAKING ? [1, 2, 3, 5, 6, 7, 9, 10] : [4, 8, 41, 59]) {
      await setAttributes(page, { deal, seats: 'person,easy', target: 'quick' });
      for (;;) {
        await myTurn.or(dialogOf(page)).first().waitFor();
        if (await dialogOf(page).count()) break;
        const hint = await listenToHint(page, /^(Try|Put|Move the|Draw a card|End your|Hold back)/);
        const [card, under] = hint.split('. ')[0].match(new RegExp(CARD, 'g')) ?? [];
        const from = new RegExp(
          hint.startsWith('Move')
            ? `^(North|West|East|South): .*${card}(,|$)`
            : `^In hand: ${card}`,
        );
        const empty = hint.includes('a corner.')
          ? /corner: empty/
          : /^(North|West|East|South): empty/;
        if (card && !hint.startsWith('Hold back'))
          await carry(page, from, under ? new RegExp(`^(?!In hand)[\\w -]+: ${under}`) : empty);
        else await page.keyboard.press(hint.startsWith('Draw') ? 'd' : 'e');
      }
      if (await dialogOf(page).getByRole('heading', { name: 'You won!' }).count()) return;
      await page.keyboard.press('Escape');
    }
    expect.unreachable('The hints lost every hand to the Easy bot');
  });
});

describe('look and motion', () => {
  const animations = (page) =>
    page.locator('kc-table').evaluate((table) => table.shadowRoot.getAnimations().length);

  test.each([
    ['no-preference', true],
    ['reduce', false],
  ])('with motion set to %s, cards travel: %s', async (reducedMotion, travel) => {
    const page = await app.open('?deal=1', { reducedMotion });
    await expect.poll(() => animations(page)).toBe(0);
    const started = await page.locator('kc-table').evaluate(async (table) => {
      const game = document.querySelector('kc-game');
      game.play('d');
      await game.ready;
      return table.shadowRoot.getAnimations().length;
    });
    expect(started > 0).toBe(travel);
  });

  test('a win is celebrated, and undo ends the celebration', async () => {
    const { deal, moves } = JSON.parse(readData('endings.json')).find(
      ({ status }) => status === 'won',
    );
    const page = await app.open(`?deal=${deal}`, { ...SMALL, ...ANIMATED });
    await playMoves(page, moves);
    const wheeling = () =>
      page
        .locator('kc-table')
        .evaluate(
          (table) =>
            table.shadowRoot
              .getAnimations()
              .filter(({ effect }) => effect.getTiming().duration > 1000).length,
        );
    await expect.poll(wheeling).toBeGreaterThanOrEqual(52);
    await page.keyboard.press('u');
    expect(await wheeling()).toBe(0);
  });

  test('settings last', async () => {
    const page = await app.open('?deal=1');
    const stockX = async () => (await pileOf(page, 'd').boundingBox()).x;
    const before = await stockX();
    await chooseSettings(page, {
      Theme: 'Dark',
      Table: 'Wine',
      'Card back': 'Stars',
      'Large print': true,
      'Four colours': true,
      'Left-handed': true,
    });
    await whenSaved(page);
    await reload(page);
    expect(await stockX()).toBeLessThan(before - 100);
    expect(await page.locator('meta[name=theme-color]').first().getAttribute('content')).toBe(
      '#381821',
    );
    const look = await page
      .locator('kc-card')
      .first()
      .evaluate(({ largePrint, fourColour, back }) => [largePrint, fourColour, back]);
    expect(look).toEqual([true, true, 'stars']);
  });

  test.each(['solitaire', 'family'])('%s fits every screen without scrolling', async (game) => {
    const page = await app.open(`?game=${game}`);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [390, 844],
      [844, 390],
      [820, 1180],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      const outside = () =>
        page.getByRole('button').evaluateAll((buttons) =>
          buttons
            .filter((button) => {
              const { left, top, right, bottom } = button.getBoundingClientRect();
              return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
            })
            .map((button) => button.ariaLabel ?? button.textContent),
        );
      await expect.poll(outside, { message: `${width}×${height}` }).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    }
  });
});
