// A translation written for release 0.1.0 must go on working.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFixture } from '../support/data.js';
import { familyHand, useHost } from '../support/host.js';
import { gameOf, playMoves } from '../support/page.js';
import {
  activate,
  buttonOf,
  dialogOf,
  everythingInDom,
  setAttributes,
} from '../support/screens.js';

const host = useHost();
const RELEASED = readFixture('texts-v1');
const GONE = 'grade.any look new.grade pick pickOff pickOn settings.help setup.kind'.split(' ');

/** Today's English templates, by their keys. */
const readCatalogue = () =>
  JSON.parse(readFileSync(new URL('../../dist/texts.json', import.meta.url), 'utf8'));

const placeholdersOf = (template) => [...template.matchAll(/\{(\w+)/g)].map(([, name]) => name);

test('a key whose text has not gone takes the same values', () => {
  const catalogue = readCatalogue();
  const broken = Object.entries(RELEASED).filter(
    ([key, template]) =>
      key in catalogue &&
      placeholdersOf(template).some((name) => !placeholdersOf(catalogue[key]).includes(name)),
  );
  expect(broken).toEqual([]);
  // No key was renamed: these lost their controls.
  expect(
    Object.keys(RELEASED)
      .filter((key) => !(key in catalogue))
      .sort(),
  ).toEqual(GONE);
});

/** Runs in the page. Each text becomes `«key: the released English»`, as a template or a function. */
function translate(game, { released, kind }) {
  const fill = (template) => (values) =>
    template.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (whole, name, one, many) => {
      if (!(name in values)) return whole;
      return one === undefined ? values[name] : values[name] === 1 ? one : many;
    });
  const marked = Object.entries(released).map(([key, english]) => {
    const isList = key === 'ranks' || key === 'suits';
    const template = isList ? english.toUpperCase() : `«${key}: ${english}»`;
    return [key, kind === 'functions' ? fill(template) : template];
  });
  game.texts = Object.fromEntries(marked);
}

test.each(['templates', 'functions'])('%s replace the words of each screen', async (kind) => {
  const page = await host.open('<kc-game chooser page-keys></kc-game>');
  await gameOf(page).evaluate(translate, { released: RELEASED, kind });

  const words = async () => (await everythingInDom(page)).words;
  const press = (key) => activate(buttonOf(page, new RegExp(`«${key}:`)).last());
  /** Each of these begins a marked text on the screen, and no value is left unfilled. */
  async function expectShown(...starts) {
    const missing = (shown) => starts.filter((start) => !shown.includes(`«${start}`));
    await expect.poll(async () => missing(await words())).toEqual([]);
    expect((await words()).match(/«[^»]*\{\w+.*/g)).toBeNull();
  }
  async function expectDialog(...starts) {
    await dialogOf(page).waitFor();
    await expectShown(...starts);
    await gameOf(page).evaluate((game) => game.closeDialog());
    await dialogOf(page).waitFor({ state: 'detached' });
  }

  await expectDialog('chooser.ask:', 'chooser.solitaire:', 'chooser.family:');
  await setAttributes(page, { deal: 1 });
  await expectShown('deal: Deal 1»', 'undo:', 'redo:', 'hint:', 'card: JACK of DIAMONDS»');
  await playMoves(page, 'd d');
  await expectShown('pile.count: «pile.d: Stock»: 45 cards»', 'solitaire.turned:');
  await press('undo');
  await expectShown('undone: Undone. 1 move stands.»');
  await press('undo');
  await expectShown('undone: Undone. 0 moves stand.»');
  await press('hint');
  await expectShown('hint.won:');

  await page.keyboard.press('l');
  await expectDialog('look.heading:', 'close:');
  await press('new');
  await expectDialog('new.heading:', 'new.winnable:', 'new.number:');
  await press('help');
  await expectDialog('help.corners.text:', 'help.solver.text:');
  await page.keyboard.press('?');
  await expectDialog('keys.heading:', 'keys.U:');
  await press('menu');
  await press('menu.settings');
  await expectDialog('settings.heading:', 'settings.largePrint:', 'choice.dark:');

  await setAttributes(page, { game: 'family', seats: 'Ann, Bob' });
  await expectShown('family.handover: Pass the device to', 'family.hand: Hand 1, to 25»');
  await press('family.claim');
  await expectShown('family.inHand:', 'family.seat:', 'family.doDraw:');
  await press('new');
  await expectDialog('setup.heading:', 'setup.kingsFirst:', 'setup.start:');
  await playMoves(page, familyHand(1));
  await expectDialog('family.wentOut:', 'scores.total:', 'family.nextHand:');
});
