import { expect, test } from 'vitest';
import { EXAMPLES } from '../../support/guide.js';
import { familyHand, heard, useHost } from '../../support/host.js';
import { gameOf, playMoves, reload, stateOf } from '../../support/page.js';
import { activate, buttonOf, partOf } from '../../support/screens.js';
import { expectScreenToMatchLog } from '../../support/table.js';

const host = useHost();
const styleOf = (locator, name) =>
  locator.evaluate((element, property) => getComputedStyle(element)[property], name);

/** What each example must do, by its heading. */
const CHECKS = {
  'With a script tag': expectScreenToMatchLog,

  async 'Choosing the game'(page) {
    const [{ saved }] = await heard(page, 'kc-change');
    expect(saved.table).toMatchObject({ target: 50, kingsFirst: true, drawAtEnd: false });
    expect(saved.table.seats.map(({ bot }) => bot)).toEqual([undefined, 'hard', 'easy']);
  },

  async 'With an iframe'(page) {
    await buttonOf(page.frameLocator('iframe'), 'Piocher')
      .or(buttonOf(page.frameLocator('iframe'), 'Terminer'))
      .waitFor();
  },

  async 'A first game'(page) {
    expect((await stateOf(page)).deal).toBe(7);
  },

  async Languages(page) {
    await buttonOf(page, 'Deshacer').waitFor();
  },

  async Size(page) {
    const box = await partOf(page, 'felt').boundingBox();
    expect(box).toMatchObject({ width: 800, height: 600 });
  },

  async Style(page) {
    const felt = partOf(page, 'felt');
    expect(await styleOf(felt, 'backgroundColor')).toBe('rgb(51, 39, 94)');
    expect(await styleOf(felt, 'borderRadius')).toBe('16px');
    const tools = await partOf(page, 'tools').getByRole('button').allInnerTexts();
    expect(tools).toEqual(['NEW', 'UNDO', 'HINT']);
  },

  async 'Words and translation'(page) {
    await buttonOf(page, 'Talon: 47 Karten').click();
    await buttonOf(page, 'Zurück').click();
    expect(await partOf(page, 'header').innerText()).toContain('Spiel 1');
    expect(await heard(page, 'kc-move')).toHaveLength(1);
  },

  async 'A score board'(page) {
    await playMoves(page, familyHand(1));
    await gameOf(page).evaluate((game) => game.undo() && game.redo());
    const ends = await heard(page, 'kc-end');
    expect(ends).toHaveLength(2);
    const [ann, bob] = ends[0].match.totals;
    expect(await page.locator('output').textContent()).toBe(`Ann ${ann}, Bob ${bob}`);
  },

  async Saves(page) {
    await playMoves(page, 'd d');
    const played = await stateOf(page);
    await reload(page);
    await expect.poll(() => stateOf(page)).toEqual(played);
  },

  async 'Between phones'(page) {
    await activate(buttonOf(page, 'New'));
    await page.getByRole('switch', { name: 'Each on their own phone' }).waitFor();
  },

  async 'Content security policy'(page) {
    expect((await gameOf(page).evaluate((game) => game.hint())).verdict).toBe('won');
    expect(page.workers()).toHaveLength(1);
    expect(await page.evaluate(() => globalThis.blocked)).toEqual([]);
  },
};

const [FIRST] = EXAMPLES;
const ours = (text) =>
  text
    .replace('https://example.com/kings-corner/', host.app.site.url)
    .replace('https://example.com', host.app.site.origin);

test.each(EXAMPLES.filter(({ language }) => !language.startsWith('ts')))(
  'the guide’s example under $heading works',
  async ({ heading, language, code }) => {
    const script = code === FIRST.code ? '' : ours(FIRST.code.split('\n')[0]);
    const policy = language === 'http' ? ours(code.replace(/^\S+/, '').trim()) : undefined;
    const body = policy ? '<kc-game deal="1"></kc-game>' : ours(code);
    const page = await host.open(body, { script, policy });
    await CHECKS[heading](page);
    expect(await heard(page, 'kc-error')).toEqual([]);
  },
);
