import { gameOf } from './page.js';

export const buttonOf = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const dialogOf = (page) => page.getByRole('dialog');

export async function openFromMenu(page, entry) {
  await buttonOf(page, 'Menu').click();
  await dialogOf(page).getByRole('button', { name: entry }).click();
}

/** Changes settings as a player would: `{ Animation: 'Instant', 'Large print': true }`. */
export async function chooseSettings(page, choices) {
  await openFromMenu(page, 'Settings');
  for (const [name, choice] of Object.entries(choices)) {
    const control =
      choice === true
        ? page.getByRole('switch', { name })
        : page.getByRole('group', { name, exact: true }).getByRole('radio', { name: choice });
    await control.check();
  }
  await buttonOf(page, 'Close').click();
}

/** Sets attributes of the page's game, and waits for what they ask. */
export const setAttributes = (page, attributes) =>
  gameOf(page).evaluate((game, entries) => {
    for (const [name, value] of entries) game.setAttribute(name, value);
    return game.ready;
  }, Object.entries(attributes));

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
