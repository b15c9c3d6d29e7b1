import { expect } from 'vitest';
import { askGame } from './page.js';

// Things are found by role, name or documented part, so that a new look breaks no test.
export const buttonOf = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });
export const dialogOf = (page) => page.getByRole('dialog');
export const partOf = (scope, name) => scope.locator(`[part~="${name}"]`);
export const barOf = (page) => partOf(page, 'bar');
export const noticeOf = (page, text) => partOf(page, 'message').filter({ hasText: text });

/** As a screen reader does, since two clicks or keys as quick as a test's would count as one. */
export const activate = (button) =>
  button.evaluate((element) => {
    element.focus();
    element.click();
  });
export const press = (scope, name) => activate(scope.getByRole('button', { name }).first());

/** Waits until the bar under the table says something. */
export const expectSaid = (page, words) =>
  expect.poll(() => barOf(page).innerText()).toMatch(words);

/** The time of play that the header shows, such as `0:07`. */
export const timeOf = (page) =>
  partOf(page, 'header').evaluate((header) => {
    const textOf = (node) =>
      node.nodeType === Node.TEXT_NODE
        ? node.data
        : [...(node.shadowRoot ?? node).childNodes].map(textOf).join(' ');
    return textOf(header).match(/[\d:]+:\d\d/)[0];
  });

/** Opens the game's menu in place of any dialog, and returns it. */
export async function openMenu(page) {
  await askGame(page, (game) => game.closeDialog());
  await activate(buttonOf(page, 'Menu'));
  const menu = page.getByRole('dialog', { name: 'Kings Corner' });
  await menu.waitFor();
  return menu;
}

export async function openFromMenu(page, entry) {
  const menu = await openMenu(page);
  await press(menu, entry);
  await menu.waitFor({ state: 'detached' });
}

export async function openHome(page) {
  await askGame(page, (game) => game.closeDialog());
  await activate(buttonOf(page, 'Home'));
  const home = page.locator('kc-home-dialog:not([inert])');
  await home.getByRole('dialog').waitFor();
  return home;
}

export async function openSettings(page) {
  await openFromMenu(page, 'Settings');
  return page.getByRole('dialog', { name: 'Settings' });
}

/** Unfolds the field for a deal's number in the open New dialog, and returns it. */
export async function dealField(scope) {
  await scope.getByText('Play a deal by number').evaluate((summary) => {
    if (!summary.parentElement.open) summary.click();
  });
  return scope.getByRole('textbox', { name: 'Play a deal by number' });
}

/** Presses one of Home's buttons. What that opens has Home behind it. */
export async function openFromHome(page, entry) {
  const home = await openHome(page);
  await press(home, entry);
  await home.waitFor({ state: 'detached' });
}

export async function openFromSettings(page, entry) {
  const settings = await openSettings(page);
  await press(settings, entry);
  await settings.waitFor({ state: 'detached' });
}

/** Changes settings as a player would: `{ Animation: 'Instant', 'Large print': true }`. */
export async function chooseSettings(page, choices) {
  await openFromMenu(page, 'Settings');
  for (const [name, choice] of Object.entries(choices)) {
    const control =
      typeof choice === 'boolean'
        ? page.getByRole('switch', { name })
        : page.getByRole('group', { name, exact: true }).getByRole('radio', { name: choice });
    await control.setChecked(choice !== false);
  }
  await buttonOf(page, 'Close').click();
  await dialogOf(page).waitFor({ state: 'detached' });
}

/** Sets attributes of the page's game, and waits for what they ask. */
export const setAttributes = (page, attributes) =>
  askGame(
    page,
    (game, entries) => {
      for (const [name, value] of entries) game.setAttribute(name, value);
      return game.ready;
    },
    Object.entries(attributes),
  );

/** Every text, label and card face in the page, shadow roots included. */
export const everythingInDom = (page) =>
  page.evaluate(() => {
    const words = [];
    const faces = [];
    (function visit(node) {
      if (node.nodeType === Node.TEXT_NODE) words.push(node.data);
      if (node.localName === 'kc-card' && node.card !== undefined) faces.push(node.card);
      for (const { value } of node.attributes ?? []) words.push(value);
      for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])])
        visit(child);
    })(document.body);
    return { words: words.join('\n'), faces };
  });
