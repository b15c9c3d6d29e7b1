import { describe, expect, test } from 'vitest';
import { PHONE } from '../../../src/tools/browser/launch.js';
import { useApp } from '../../support/app.js';
import * as tab from '../../support/page.js';
import { RELEASED_BACKUP, importFile } from '../../support/records-page.js';
import { dialogOf, openFromHome, openMenu, press } from '../../support/screens.js';
import { IN_PROGRESS, openWithMoves } from '../../support/in-progress.js';

const app = useApp();
const shows = (page, text) => page.getByText(text).first().waitFor();

describe('Back', () => {
  test('leads from a replay to the history, to Home and to the table', async () => {
    const page = await app.open('?deal=4', PHONE);
    await importFile(page, RELEASED_BACKUP);
    await openFromHome(page, 'Statistics and history');
    await press(page, 'Won · Deal 900005');
    await shows(page, 'Move 0 of');
    await page.goBack();
    await page.getByRole('dialog', { name: 'Statistics' }).waitFor();
    await page.goBack();
    await page.getByRole('dialog', { name: 'Kings Corner' }).waitFor();
    await page.goBack();
    await dialogOf(page).waitFor({ state: 'detached' });
  });

  test('is never pressed for the player by a reload that overtook a dialog', async () => {
    const page = await app.open('?deal=4', PHONE);
    await expect.poll(() => page.url()).toBe(app.site.url);
    // What the browser keeps when a dialog opens while the page is already reloading.
    await page.evaluate(() => history.replaceState(1, ''));
    await tab.reload(page);
    await page.waitForFunction(() => history.state === null);
    expect(page.url()).toBe(app.site.url);
  });

  test('has no entry of the app’s own on a first visit', async () => {
    const page = await (await app.newContext()).newPage();
    // Every look that Playwright takes at a page counts as a gesture, so the page has to speak up.
    await page.addInitScript(() =>
      setInterval(() => {
        const game = document.querySelector('kc-game');
        if (game?.shadowRoot?.querySelector('[exportparts=dialog]')) console.log('started');
      }, 20),
    );
    const started = page.waitForEvent('console', (message) => message.text() === 'started');
    await Promise.all([started, page.goto(app.site.url)]);
    await page.goBack();
    expect(page.url()).toBe('about:blank');
  });
});

describe('Back', () => {
  const dialogsOf = (page) => dialogOf(page).count();
  const hasEntry = (page) => page.evaluate(() => history.state !== null);

  async function openWithDialog() {
    const page = await openWithMoves(app);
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
