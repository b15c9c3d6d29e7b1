import { describe, expect, test } from 'vitest';
import { useApp } from '../../support/app.js';
import * as tab from '../../support/page.js';
import { dialogOf, openMenu } from '../../support/screens.js';

const app = useApp();

async function openWithMoves() {
  const page = await app.open('?deal=5');
  await tab.playMoves(page, 'd d');
  await tab.whenSaved(page);
  return page;
}
const IN_PROGRESS = { deal: 5, moves: ['d', 'd'], status: 'playing' };

async function follow(page, link) {
  await page.goto(app.site.url + link);
  await tab.whenReady(page);
}

describe('a link', () => {
  test.each([
    ['42', 42],
    ['%2342', 42],
    ['+1,234', 1234],
  ])('?deal=%s opens deal %i', async (text, deal) => {
    const page = await app.open(`?deal=${text}`);
    expect(await tab.stateOf(page)).toMatchObject({ deal, moves: [] });
  });

  test('is dropped from the address, so that a reload resumes what is being played', async () => {
    const page = await app.open('?game=solitaire&from=mail&deal=999999#top');
    expect(page.url()).toBe(`${app.site.url}?from=mail#top`);

    await tab.gameOf(page).evaluate((game) => game.newDeal());
    await tab.playMoves(page, 'd');
    await tab.whenSaved(page);
    const playing = await tab.stateOf(page);
    await tab.reload(page);
    expect(await tab.stateOf(page)).toEqual(playing);
  });

  test.each(['?deal=5', '?game=solitaire'])('%s resumes the game in progress', async (link) => {
    const page = await openWithMoves();
    await follow(page, link);
    expect(await tab.stateOf(page)).toEqual(IN_PROGRESS);
  });

  test.each(['0', '1000000', 'abc'])(
    '?deal=%s names the range and keeps the game',
    async (text) => {
      const page = await openWithMoves();
      await follow(page, `?deal=${text}`);
      await page
        .getByText(/1 to 999,999/)
        .first()
        .waitFor();
      expect(await tab.stateOf(page)).toEqual(IN_PROGRESS);
    },
  );
});

describe('Back', () => {
  const dialogsOf = (page) => dialogOf(page).count();
  const hasEntry = (page) => page.evaluate(() => history.state !== null);

  async function openWithDialog() {
    const page = await openWithMoves();
    await openMenu(page);
    await expect.poll(() => hasEntry(page)).toBe(true);
    return page;
  }

  async function expectBackToLeave(page) {
    await expect.poll(() => hasEntry(page)).toBe(false);
    await page.goBack();
    expect(page.url()).toBe('about:blank');
  }

  test('closes a dialog and keeps the game, and only then leaves', async () => {
    const page = await openWithDialog();
    await page.goBack();
    await expect.poll(() => dialogsOf(page)).toBe(0);
    expect(await tab.stateOf(page)).toEqual(IN_PROGRESS);
    await expectBackToLeave(page);
  });

  test('closes a dialog that was opened from another', async () => {
    const page = await openWithDialog();
    await dialogOf(page).getByRole('button', { name: 'How to play' }).click();
    await page.getByRole('dialog', { name: 'How to play' }).waitFor();
    await expect.poll(() => hasEntry(page)).toBe(true);
    await page.goBack();
    await expect.poll(() => dialogsOf(page)).toBe(0);
    await expectBackToLeave(page);
  });

  test('leaves at once after Escape closed the dialog', async () => {
    const page = await openWithDialog();
    await page.keyboard.press('Escape');
    await expectBackToLeave(page);
  });

  test('leaves at once after a reload closed the dialog', async () => {
    const page = await openWithDialog();
    await tab.reload(page);
    expect(await tab.stateOf(page)).toEqual(IN_PROGRESS);
    await expectBackToLeave(page);
  });
});

test('the browser’s bars and the page follow the table’s colour', async () => {
  const page = await app.open('?deal=1');
  const colors = await tab.gameOf(page).evaluate((game) => {
    game.dispatchEvent(new CustomEvent('kc-theme', { detail: { color: 'rgb(1, 2, 3)' } }));
    const metas = [...document.getElementsByName('theme-color')].map((meta) => meta.content);
    return [getComputedStyle(document.documentElement).backgroundColor, ...metas];
  });
  expect(colors).toEqual(Array(3).fill('rgb(1, 2, 3)'));
});
