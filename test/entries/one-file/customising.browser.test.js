import { describe, expect, test } from 'vitest';
import { describeElement } from '../../../src/tools/docs/custom-elements.ts';
import { english } from '../../../src/i18n/english.ts';
import { familyHand, heard, useHost, whenAllReady } from '../../support/host.js';
import { gameOf, pileOf, playMoves, reload, stateOf, whenSaved } from '../../support/page.js';
import { activate, buttonOf, dialogOf, partOf, setAttributes } from '../../support/screens.js';
import { FINISHING } from '../../support/solitaire-games.js';
import { expectScreenToMatchLog } from '../../support/table.js';

const host = useHost();
const GAME = '<kc-game deal="1"></kc-game>';
const TWO_PEOPLE = '<kc-game game="family" deal="1" seats="Ann, Bob" target="quick"></kc-game>';
const { cssParts, cssProperties } = describeElement('kc-game');

const lastSaved = async (page) => (await heard(page, 'kc-change')).at(-1).saved;

describe('attributes', () => {
  test('can change at any time, and the last change stands', async () => {
    const page = await host.open(GAME);
    await playMoves(page, 'd');
    await setAttributes(page, { game: 'family', deal: 5, seats: 'Ann, Robo:hard, easy' });
    await setAttributes(page, { target: 50, rules: 'kings-first draw-at-end' });
    expect(await lastSaved(page)).toMatchObject({
      deal: 5,
      table: {
        seats: [{ name: 'Ann' }, { name: 'Robo', bot: 'hard' }, { name: '', bot: 'easy' }],
        target: 50,
        kingsFirst: true,
        drawAtEnd: true,
      },
    });
    await gameOf(page).evaluate(async (game) => {
      for (const deal of [9, 8, 7, 1]) await Object.assign(game, { game: 'solitaire', deal });
      await game.ready;
    });
    expect(await stateOf(page)).toMatchObject({ deal: 1, moves: ['d'] });
    await setAttributes(page, { 'storage-key': 'other' });
    expect(await stateOf(page)).toMatchObject({ deal: 1, moves: [] });
  });

  test('each bad value is an error, and a game is still on the table', async () => {
    const names = ['game', 'deal', 'mode', 'theme', 'saving', 'hide', 'seats', 'target', 'rules'];
    const page = await host.open(`<kc-game ${names.map((name) => `${name}="-1"`).join(' ')}>`);
    expect(await heard(page, 'kc-error')).toHaveLength(names.length);
    await expectScreenToMatchLog(page);
    for (const name of names) {
      await setAttributes(page, { [name]: '<b>' });
      const errors = await heard(page, 'kc-error');
      const said = name === 'deal' ? 'Deals are numbered' : `“<b>” is not a choice for ${name}.`;
      expect(errors.map(({ message }) => message).join()).toContain(said);
    }
    await expectScreenToMatchLog(page);
    await setAttributes(page, { game: 'family' });
    expect((await lastSaved(page)).table).toMatchObject({ target: 25, kingsFirst: false });
  });

  test('theme overrules the system, until it is removed', async () => {
    const page = await host.open(GAME, { device: { colorScheme: 'dark' } });
    const scheme = () =>
      partOf(page, 'felt').evaluate((felt) => getComputedStyle(felt).colorScheme);
    expect(await scheme()).toBe('dark only');
    await setAttributes(page, { theme: 'light' });
    expect(await scheme()).toBe('light only');
    await gameOf(page).evaluate((game) => game.removeAttribute('theme') ?? game.ready);
    expect(await scheme()).toBe('dark only');
  });

  test('hide leaves out controls, and the table takes their room', async () => {
    const page = await host.open('<kc-game deal="1" hide="menu new look pick hint"></kc-game>');
    const buttons = partOf(page, 'header').or(partOf(page, 'tools')).getByRole('button');
    expect(
      await buttons.evaluateAll((all) => all.map((one) => one.title || one.innerText)),
    ).toEqual(['How to play', 'Undo']);
    await setAttributes(page, { hide: 'header, bar, tools' });
    expect(await partOf(page, 'button').count()).toBe(0);
    expect(await partOf(page, 'table').boundingBox()).toEqual(await gameOf(page).boundingBox());
  });

  test('saving="off" stores nothing', async () => {
    const page = await host.open('<kc-game deal="1" saving="off"></kc-game>');
    await playMoves(page, 'd');
    await whenSaved(page);
    const stored = await page.evaluate(async () => [
      await indexedDB.databases(),
      sessionStorage.length,
    ]);
    expect(stored).toEqual([[], 0]);
    await reload(page);
    expect((await stateOf(page)).moves).toEqual([]);
  });
});

test('properties set before the script arrives hold, and go on working', async () => {
  const page = await host.open(`<kc-game></kc-game><script>
    const early = { game: 'family', deal: 7, mode: 'random', texts: { undo: 'Back' } };
    Object.assign(document.querySelector('kc-game'), early);
  </script>`);
  const read = () => gameOf(page).evaluate(({ game, deal, mode }) => [game, deal, mode]);
  expect(await read()).toEqual(['family', 7, 'random']);
  expect((await heard(page, 'kc-change'))[0]).toMatchObject({ game: 'family', deal: 7 });
  await buttonOf(page, 'Back').waitFor();

  // A framework sets a property that is no longer given to undefined.
  const later = { game: undefined, deal: 8, mode: undefined, menuItems: undefined };
  await gameOf(page).evaluate((game, values) => Object.assign(game, values).ready, later);
  expect(await read()).toEqual(['solitaire', 8, 'winnable']);
  await buttonOf(page, 'Menu').click();
  await buttonOf(page, 'Settings').waitFor();
});

test('every documented part can be styled, and there is no other', async () => {
  const rules = cssParts.map(({ name }) => `kc-game::part(${name}) { --part-${name}: reached }`);
  const page = await host.open(`<style>${rules.join('')}</style>${TWO_PEOPLE}`);
  await buttonOf(page, 'Menu').click();
  await dialogOf(page).waitFor();
  const reached = await page
    .locator('[part]')
    .evaluateAll((parts) =>
      parts.flatMap((one) =>
        [...one.part].map(
          (name) => `${name} ${getComputedStyle(one).getPropertyValue(`--part-${name}`)}`,
        ),
      ),
    );
  expect(new Set(reached)).toEqual(new Set(cssParts.map(({ name }) => `${name} reached`)));
});

test('the one file reads no CSS property that is not documented', async () => {
  const built = await (await fetch(host.scriptUrl)).text();
  const read = new Set(built.match(/(?<=var\()--kc-[\w-]+/g));
  expect(read).toEqual(new Set(cssProperties.map(({ name }) => name)));
});

test('every documented CSS property shows', async () => {
  const colour = (index) => `rgb(1, 2, ${index})`;
  const others = { '--kc-font': 'fantasy', '--kc-radius': '3.25px', '--kc-safe-area': '7.25px' };
  const values = cssProperties.map(({ name }, index) => [name, others[name] ?? colour(index)]);
  const style = values.map((pair) => pair.join(':')).join(';');
  const page = await host.open(`<kc-game deal="1" style="${style}"></kc-game>`);
  // With a card picked up and a dialog open, each of them has something to colour.
  await pileOf(page, 'c').getByRole('button').press(' ');
  await page.keyboard.press('Tab');
  await activate(buttonOf(page, 'New'));
  await dialogOf(page).waitFor();
  const shown = await page.locator('kc-game :is(div, button, kc-card, svg)').evaluateAll((all) =>
    all
      .map((one) => getComputedStyle(one))
      .map((s) => [s.color, s.background, s.boxShadow, s.fontFamily, s.borderRadius, s.padding])
      .join(),
  );
  expect(values.filter(([, value]) => !shown.includes(value))).toEqual([]);
});

test('texts replaces every word on the table and in each dialog', async () => {
  const keys = Object.keys(english);
  const page = await host.open(GAME);
  await gameOf(page).evaluate((game, all) => {
    // Each text becomes its values alone, so that English passed as a value would show too.
    const blank = (values) => `· ${Object.values(values).join(' ')}`;
    game.texts = Object.fromEntries(all.map((key) => [key, blank]));
    Object.assign(game.texts, { ranks: '·,'.repeat(13), suits: '·,'.repeat(4) });
  }, keys);
  const englishShown = () =>
    gameOf(page).evaluate((game) => {
      const wordsIn = (node) => [
        node.nodeType === Node.TEXT_NODE ? node.data : '',
        ...['aria-label', 'title', 'placeholder'].map((name) => node.getAttribute?.(name) ?? ''),
        ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(wordsIn),
      ];
      return wordsIn(game).filter((text) => /[a-z]{2}/i.test(text));
    });
  async function expectNoEnglishAfter(open) {
    await open();
    await dialogOf(page).waitFor();
    expect(await englishShown()).toEqual([]);
    await page.keyboard.press('Escape');
    await dialogOf(page).waitFor({ state: 'detached' });
  }
  const pressKey = (key) => () => partOf(page, 'felt').press(key);
  const openNew = () => partOf(page, 'tool').first().click();
  const openMenuEntry = (index) => async () => {
    await pressKey('m')();
    await dialogOf(page).waitFor();
    const entry = await dialogOf(page).getByRole('button').nth(index).elementHandle();
    await entry.click();
    await entry.waitForElementState('hidden');
  };

  await playMoves(page, 'd');
  await gameOf(page).evaluate((game) => game.hint());
  for (const open of [
    pressKey('m'),
    pressKey('l'),
    pressKey('?'),
    openNew,
    ...[-1, -2].map(openMenuEntry),
  ])
    await expectNoEnglishAfter(open);
  await setAttributes(page, { game: 'family', seats: 'person, person' });
  await expectNoEnglishAfter(openNew);
  await expectNoEnglishAfter(openMenuEntry(-1));
  await expectNoEnglishAfter(() => playMoves(page, familyHand(1)));
});

describe('events', () => {
  test('tell the result of a family hand, with its seats', async () => {
    const page = await host.open(TWO_PEOPLE);
    await playMoves(page, familyHand(1));
    const [{ match, saved, moves }, ...others] = await heard(page, 'kc-end');
    expect(others).toEqual([]);
    expect(moves.join(' ')).toBe(familyHand(1));
    expect(saved.table.seats.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
    expect(match.winners).toEqual([match.wentOut]);
    expect(match.points[match.wentOut]).toBe(0);
    expect(match.totals[1 - match.wentOut]).toBeGreaterThan(0);
  });

  test('carry what brings either game back on another device, with its redo', async () => {
    const page = await host.open(`<kc-game deal="4"></kc-game>${TWO_PEOPLE}`);
    const lines = [FINISHING.moves.slice(0, 20), familyHand(1).split(' ').slice(0, 8)];
    const saves = [];
    for (const [index, line] of lines.entries()) {
      await gameOf(page)
        .nth(index)
        .evaluate((game, moves) => moves.every((move) => game.play(move)) && game.undo(), line);
      saves.push(JSON.stringify(await lastSaved(page)));
    }
    const other = await host.open('<kc-game></kc-game>');
    const restore = (text) =>
      gameOf(other).evaluate((game, json) => game.restore(JSON.parse(json)), text);
    for (const [index, text] of saves.entries()) {
      expect(await restore(text)).toBe(true);
      expect(await gameOf(other).evaluate((game) => game.redo() && game.moves)).toEqual(
        lines[index],
      );
    }

    const spoilt = ['null', '{}', saves[0].replace('"moves":"', '"moves":"1n ')];
    for (const text of spoilt) expect(await restore(text)).toBe(false);
    expect((await heard(other, 'kc-error')).map(({ code }) => code)).toEqual(
      spoilt.map(() => 'restore'),
    );
    await whenAllReady(other);
    expect((await stateOf(other)).moves).toEqual(lines[1]);
  });
});
