import { describe, expect, test } from 'vitest';
import { PHONE } from '../../../src/tools/browser/launch.js';
import { useApp } from '../../support/app.js';
import { expectAccessible } from '../../support/axe.js';
import * as tab from '../../support/page.js';
import {
  gameOf,
  killTab,
  movesOf,
  openApp,
  pileOf,
  playMoves,
  stateOf,
  whenSaved,
} from '../../support/page.js';
import { keyOf, openWith, recordOf, savesWith } from '../../support/saves.js';
import {
  activate,
  barOf,
  buttonOf,
  dealField,
  dialogOf,
  expectSaid,
  openFromMenu,
  partOf,
  press,
} from '../../support/screens.js';
import { FINISHING, LONG_PILES, NEARLY_WON, SLIPPED } from '../../support/solitaire-games.js';
import {
  expectMoves,
  expectScreenToMatchLog,
  numberOf,
  pilesAfter,
  whenStill,
} from '../../support/table.js';

const app = useApp();

async function openDialog(page, name) {
  await activate(buttonOf(page, name));
  await dialogOf(page).waitFor();
  return dialogOf(page);
}
const solitaire = (fields) => recordOf({ game: 'solitaire', deal: 1, ...fields });

test('a deal’s number is read as people write it, and a bad one changes nothing', async () => {
  const page = await app.open('?deal=1');
  await playMoves(page, 'd');
  const enter = async (text) => {
    await (await dealField(page)).fill(text);
    await page.keyboard.press('Enter');
  };
  await openDialog(page, 'New');
  for (const text of ['0', '1000000', 'abc']) {
    await enter(text);
    expect(await page.getByRole('alert').innerText()).toContain('1 to 999,999');
  }
  await (await dealField(page)).pressSequentially('dunh');
  expect(await stateOf(page)).toMatchObject({ deal: 1, moves: ['d'] });
  for (const [text, deal] of [
    [' 42', 42],
    ['1,234', 1234],
    ['#42', 42],
  ]) {
    await enter(text);
    await expect.poll(() => stateOf(page)).toMatchObject({ deal, moves: [] });
    await openDialog(page, 'New');
  }
  await dialogOf(page)
    .getByRole('button', { name: /^Deal 1 / })
    .click();
  await expect.poll(() => stateOf(page)).toMatchObject({ deal: 1, moves: ['d'] });
});

test('New replays, or deals by grade, starting on Easy, or at random', async () => {
  const page = await app.open('?deal=1');
  await playMoves(page, 'd');
  const radio = (name) => page.getByRole('radio', { name });
  const dealWith = async (choice) => {
    const { deal } = await stateOf(page);
    const dialog = await openDialog(page, 'New');
    await radio(choice).check();
    await buttonOf(dialog, 'New deal').click();
    await expect.poll(async () => (await stateOf(page)).deal).not.toBe(deal);
  };
  const dialog = await openDialog(page, 'New');
  expect([await radio('Random').isChecked(), await radio('Easy').isChecked()]).toEqual([
    false,
    true,
  ]);
  await buttonOf(dialog, 'Replay deal').click();
  await expect.poll(() => stateOf(page)).toMatchObject({ deal: 1, moves: [] });

  for (const grade of ['Hard', 'Medium', 'Easy']) {
    await dealWith(grade);
    expect(await partOf(page, 'header').innerText()).toContain(grade);
  }
  await page.evaluate(() => (Math.random = () => 0.9));
  await dealWith('Random');
  expect((await stateOf(page)).deal).toBe(900_000);
});

test('How to play tells the games apart, and has the tips', async () => {
  const page = await app.open('?deal=1', PHONE);
  await openFromMenu(page, 'How to play');
  const text = await dialogOf(page).innerText();
  for (const words of [
    /Two different games/,
    /buries a card/,
    /space is worth/,
    /run covers/,
    /home early/,
  ])
    expect(text).toMatch(words);
});

test('a dialog keeps the keys and the focus to itself, and gives the focus back', async () => {
  const page = await app.open('?deal=1');
  await playMoves(page, 'd');
  await pileOf(page, 'c').getByRole('button').focus();
  await page.keyboard.press('m');
  await dialogOf(page).waitFor();
  for (const key of ['d', 'u', 'n', 'Shift+Tab', ...Array(12).fill('Tab')]) {
    await page.keyboard.press(key);
    expect(await page.locator('[role="dialog"]:focus-within').count()).toBe(1);
  }
  await page.keyboard.press('Escape');
  await page.locator('kc-pile[pile="c"]:focus-within').waitFor();
  expect(await stateOf(page)).toMatchObject({ deal: 1, moves: ['d'] });
});

test.each(['solitaire', 'family'])(
  'Tab goes round %s’s New, past what is folded away',
  async (game) => {
    const page = await app.open(`?game=${game}&deal=1`);
    await openDialog(page, 'New');
    const close = buttonOf(dialogOf(page), 'Close');
    for (const key of ['Tab', 'Shift+Tab']) {
      await close.focus();
      let presses = 0;
      do {
        await page.keyboard.press(key);
        expect(await page.locator('[role="dialog"]:focus-within').count()).toBe(1);
        expect(++presses).toBeLessThan(40);
      } while (!(await close.evaluate((button) => button.matches(':focus'))));
      expect(presses).toBeGreaterThan(3);
    }
  },
);

test('no dialog loses the game, to Back or to a killed tab', async () => {
  const page = await app.open('?deal=1');
  await playMoves(page, 'sw d ts');
  await page.keyboard.press('u');
  for (const names of [['New'], ['Home'], ['Menu'], ['Menu', 'Settings']]) {
    for (const name of names) await openDialog(page, name);
    await page.getByRole('heading', { name: names[1] ?? '', level: 2 }).waitFor();
    await page.goBack();
    await dialogOf(page).waitFor({ state: 'detached' });
    expect(await movesOf(page)).toEqual(['sw', 'd']);
  }
  await pileOf(page, 'w').click({ button: 'right' });
  await page.getByRole('heading', { name: 'Inside the piles' }).waitFor();
  await whenSaved(page);
  const context = page.context();
  await killTab(page);
  const next = await openApp(context, app.site.url);
  await next.keyboard.press('r');
  await expectMoves(next, 'sw d ts');
});

test('a loss and a win offer the next steps, and leave every pile in view', async () => {
  const page = await app.open(`?deal=${SLIPPED.deal}`, PHONE);
  async function expectResult(words, steps) {
    await expectSaid(page, words);
    await whenStill(page);
    for (const step of steps) await buttonOf(barOf(page), step).tap({ trial: true });
    const { y } = await barOf(page).boundingBox();
    const bottoms = await page
      .locator('kc-pile')
      .evaluateAll((piles) => piles.map((pile) => pile.getBoundingClientRect().bottom));
    expect(Math.max(...bottoms)).toBeLessThanOrEqual(y);
  }
  await playMoves(page, SLIPPED.text);
  await expectResult(/lost/, ['Review']);
  await press(page, 'Undo');
  await expectMoves(page, NEARLY_WON.text);

  await gameOf(page).evaluate(async (game, moves) => {
    for (const move of moves) game.play(move);
    while (game.status === 'playing') game.play((await game.hint()).move);
  }, FINISHING.moves.slice(NEARLY_WON.moves.length));
  await expectResult(/You won/, ['Review', 'Share', 'New deal']);
  await buttonOf(barOf(page), 'New deal').click();
  await expect.poll(() => stateOf(page)).toMatchObject({ moves: [], status: 'playing' });
});

test('at 320 px every card of a 13-card pile and of the waste can be identified', async () => {
  const page = await app.open(`?deal=${LONG_PILES.deal}`, {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await playMoves(page, LONG_PILES.text);
  await expectScreenToMatchLog(page);
  const { c, t } = pilesAfter(LONG_PILES.deal, (await stateOf(page)).moves);
  expect(c).toHaveLength(13);
  expect(await pileOf(page, 'c').getByRole('button').getAttribute('aria-label')).toMatch(
    /^Centre:(.*? of \w+){13}$/,
  );

  await openFromMenu(page, 'Inside the piles');
  await dialogOf(page).waitFor();
  for (const [name, pile] of Object.entries({ Centre: c, Waste: t })) {
    const cards = page.locator(`dt:text-is("${name}") + dd kc-card`);
    const readable = await cards.evaluateAll((all) =>
      all.flatMap((card) => {
        card.scrollIntoView({ block: 'center' });
        const { x, y, width, right } = card.getBoundingClientRect();
        const onIndex = card.getRootNode().elementFromPoint(x + width * 0.22, y + width * 0.2);
        return onIndex === card && right <= innerWidth ? [card.card] : [];
      }),
    );
    expect(readable).toEqual(pile.map(numberOf));
  }
});

describe('the New dialog', () => {
  test('asks what to do with the deal that is on the table', async () => {
    const page = await app.open('?deal=1');
    await tab.playMoves(page, 'd');
    for (const [answer, moves] of [
      ['Go on', ['d']],
      ['Start again', []],
    ]) {
      await press(page, /^New$/);
      await (await dealField(page)).fill('1');
      await page.keyboard.press('Enter');
      await press(dialogOf(page), answer);
      await expect.poll(() => tab.movesOf(page)).toEqual(moves);
    }
  });

  test('tells two games of one deal apart, and removes one, with undo', async () => {
    const [one, two] = ['d', 'cn'].map((moves) => solitaire({ id: `1-${moves}`, moves }));
    const others = { [keyOf(one)]: one, [keyOf(two)]: two };
    const page = await openWith(app, { ...savesWith(solitaire({ deal: 2 })), ...others });
    const games = dialogOf(page).getByRole('button', { name: /^Deal 1 1 move.*\d:\d\d/ });
    await press(page, /^New$/);
    await games.filter({ has: page.getByRole('img', { name: '6 of hearts' }) }).waitFor();
    expect(await games.count()).toBe(2);
    await expectAccessible(page);
    await press(page, 'Remove this game');
    await expect.poll(() => games.count()).toBe(1);
    await press(dialogOf(page), 'Undo');
    await expect.poll(() => games.count()).toBe(2);
    await press(page, 'Remove this game');
    await tab.whenSaved(page);
    await tab.reload(page);
    await press(page, /^New$/);
    await expect.poll(() => games.count()).toBe(1);
  });
});
