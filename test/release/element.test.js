// The reference of <kc-game> as release 0.1.0 published it. Later versions may only add to it.
import { family, solitaire } from 'kings-corner/engine';
import { describe, expect, test } from 'vitest';
import { readFixture } from '../support/data.js';
import { database } from '../support/database.js';
import { familyHand, heard, useHost, whenAllReady } from '../support/host.js';
import { gameOf, playMoves, reload, stateOf, whenSaved } from '../support/page.js';
import {
  activate,
  buttonOf,
  dialogOf,
  openMenu,
  openSettings,
  partOf,
  setAttributes,
} from '../support/screens.js';
import { FINISHING, FINISH_LENGTH, SLIPPED } from '../support/solitaire-games.js';

const host = useHost();
const SAVES = readFixture('saves-1');
const GAME = '<kc-game deal="1"></kc-game>';
const TWO_PEOPLE = '<kc-game game="family" deal="1" seats="Ann, Bob" target="99"></kc-game>';

const last = async (page, type) => (await heard(page, type)).at(-1);
const call = (page, method, ...args) =>
  gameOf(page).evaluate((game, [name, values]) => game[name](...values), [method, args]);

describe('attributes', () => {
  test('game, deal, seats, target and rules set the table, and mode the next deal', async () => {
    const page = await host.open(`<kc-game game="family" deal="5" target="50"
      seats="Ann, person, Robo:hard, easy" rules="kings-first draw-at-end"></kc-game>`);
    expect((await last(page, 'kc-change')).saved).toMatchObject({
      game: 'family',
      deal: 5,
      table: {
        seats: [{ name: 'Ann' }, { name: '' }, { name: 'Robo', bot: 'hard' }, { bot: 'easy' }],
        target: 50,
        kingsFirst: true,
        drawAtEnd: true,
      },
    });
    await setAttributes(page, { seats: 'Ann, normal', target: 'quick', rules: 'standard' });
    expect((await last(page, 'kc-change')).saved.table).toMatchObject({
      seats: [{ name: 'Ann' }, { bot: 'normal' }],
      target: 0,
      kingsFirst: false,
      drawAtEnd: false,
    });

    await setAttributes(page, { game: 'solitaire', mode: 'winnable' });
    await call(page, 'newDeal');
    expect((await last(page, 'kc-change')).saved.grade).toMatch(/^(easy|medium|hard)$/);
    await setAttributes(page, { mode: 'random' });
    expect(await gameOf(page).evaluate((game) => game.mode)).toBe('random');
    expect(await heard(page, 'kc-error')).toEqual([]);
  });

  test('storage-key keeps saves apart, and saving="off" keeps none', async () => {
    const page = await host.open(`${GAME}<kc-game deal="1" storage-key="mine"></kc-game>
      <kc-game deal="1" storage-key="unsaved" saving="off"></kc-game>`);
    await gameOf(page).evaluateAll(async (games) => {
      ['d', 'cn', 'en'].forEach((move, index) => games[index].play(move));
      await Promise.all(games.map((game) => game.saved));
    });
    await page.reload();
    await whenAllReady(page);
    const moves = await gameOf(page).evaluateAll((games) => games.map((game) => game.moves));
    expect(moves).toEqual([['d'], ['cn'], []]);
    const databases = await page.evaluate(() => indexedDB.databases());
    expect(databases.map(({ name }) => name).sort()).toEqual(['kings-corner', 'kings-corner:mine']);
  });

  test('hide leaves out each control, and theme changes the felt', async () => {
    const page = await host.open(GAME);
    await playMoves(page, 'd');
    await call(page, 'undo');
    const parts = ['header', 'bar', 'tools'].map((name) => [name, partOf(page, name)]);
    const texts = readFixture('texts-v1');
    const buttons = ['menu', 'help', 'new', 'undo', 'redo', 'hint'];
    const controls = [...parts, ...buttons.map((name) => [name, buttonOf(page, texts[name])])];
    for (const [hide, control] of controls) {
      await setAttributes(page, { hide: '' });
      expect(await control.count(), hide).toBe(1);
      await setAttributes(page, { hide });
      expect(await control.count(), hide).toBe(0);
    }

    // These two have moved, as the changelog says.
    for (const [hide, open, name] of [
      ['look', openMenu, 'Inside the piles'],
      ['pick', openSettings, 'Pick up, then place'],
    ]) {
      await setAttributes(page, { hide: '' });
      const control = (await open(page)).getByText(name);
      await control.waitFor();
      await setAttributes(page, { hide });
      await control.waitFor({ state: 'detached' });
    }

    const colours = [];
    for (const theme of ['light', 'dark', 'auto']) {
      await setAttributes(page, { theme });
      colours.push((await last(page, 'kc-theme')).color);
    }
    const [light, dark, auto] = colours;
    expect(await page.evaluate((colour) => CSS.supports('color', colour), dark)).toBe(true);
    expect(dark).not.toBe(light);
    expect(auto).toBe(light);
    expect(await heard(page, 'kc-error')).toEqual([]);
  });

  test('chooser asks a newcomer once, and with page-keys a key acts anywhere', async () => {
    const page = await host.open('<kc-game chooser page-keys></kc-game><a href="#">Elsewhere</a>');
    await dialogOf(page)
      .getByRole('button', { name: /Family game/ })
      .press('Enter');
    await expect.poll(() => gameOf(page).evaluate(({ game }) => game)).toBe('family');
    await whenSaved(page);
    await reload(page);
    expect(await dialogOf(page).count()).toBe(0);
    const read = () => gameOf(page).evaluate(({ game, pageKeys }) => [game, pageKeys]);
    expect(await read()).toEqual(['family', true]);

    await setAttributes(page, { game: 'solitaire', deal: 1 });
    await page.getByRole('link').press('d');
    await gameOf(page).evaluate((game) => Object.assign(game, { pageKeys: false }).ready);
    await page.getByRole('link').press('d');
    expect((await stateOf(page)).moves).toEqual(['d']);
  });
});

describe('properties and methods', () => {
  test('drive a game', async () => {
    const page = await host.open('<p>');
    const seen = await page.evaluate(async () => {
      const game = document.createElement('kc-game');
      const seen = { early: game.deal };
      Object.assign(game, { game: 'solitaire', deal: 1, mode: 'random' });
      seen.attributes = ['game', 'deal', 'mode'].map((name) => game.getAttribute(name));
      document.body.append(game);
      await game.ready;
      seen.dealt = [game.game, game.deal, game.mode, game.moves, game.status];
      seen.played = [game.undo(), game.play('cn'), game.play('cn'), game.play('d'), game.moves];
      seen.undone = [game.undo(), game.moves, game.redo(), game.redo(), game.moves];
      seen.hint = await game.hint();
      const overtaken = game.hint();
      game.play('d');
      seen.overtaken = (await overtaken).move;
      await game.replay();
      seen.replayed = [game.deal, game.moves];
      game.play('d');
      await game.newDeal();
      seen.next = game.moves;
      return seen;
    });
    expect(seen).toMatchObject({
      early: 0,
      attributes: ['solitaire', '1', 'random'],
      dealt: ['solitaire', 1, 'random', [], 'playing'],
      played: [false, true, false, true, ['cn', 'd']],
      undone: [true, ['cn'], true, false, ['cn', 'd']],
      hint: { verdict: 'won' },
      overtaken: null,
      replayed: [1, []],
      next: [],
    });
    expect(solitaire(1).play('cn d').legalMoves()).toContain(seen.hint.move);

    for (const saved of Object.values(SAVES).filter(({ game }) => game)) {
      expect(await call(page, 'restore', saved), saved.id).toBe(true);
      expect(await stateOf(page)).toMatchObject({
        deal: saved.deal,
        moves: saved.moves.split(' '),
      });
    }
  });

  test('add a notice and a menu entry, and close a dialog', async () => {
    const page = await host.open(GAME);
    await gameOf(page).evaluate((game) => {
      window.ran = [];
      const action = (label) => ({ label, run: () => window.ran.push(label) });
      game.menuItems = [{ ...action('Our shop'), note: 'Open late' }];
      game.notify({ text: 'Tea is ready.', action: action('Pour') });
    });
    await partOf(page, 'bar').getByText('Tea is ready.').waitFor();
    await buttonOf(page, 'Pour').press('Enter');
    await activate(buttonOf(page, 'Menu'));
    await dialogOf(page).getByText('Open late').waitFor();
    await buttonOf(page, /Our shop/).press('Enter');
    await expect.poll(() => page.evaluate(() => window.ran)).toEqual(['Pour', 'Our shop']);

    await activate(buttonOf(page, 'Menu'));
    await dialogOf(page).waitFor();
    await call(page, 'closeDialog');
    await dialogOf(page).waitFor({ state: 'detached' });
    const opened = (await heard(page, 'kc-dialog')).map(({ open }) => open);
    expect(opened).toEqual([true, false, true, false]);
  });
});

describe('events', () => {
  const detailOf = (game, deal, moves, status) => {
    const saved = { game, deal, moves: moves.join(' '), id: expect.any(String) };
    return { game, deal, moves, status, saved };
  };

  test('tell of a solitaire’s moves, its loss and its win', async () => {
    const page = await host.open('<kc-game deal="4"></kc-game>');
    expect(await heard(page, 'kc-change')).toMatchObject([detailOf('solitaire', 4, [], 'playing')]);
    await playMoves(page, SLIPPED.moves[0]);
    const moved = detailOf('solitaire', 4, ['n1'], 'playing');
    expect(await heard(page, 'kc-move')).toMatchObject([
      { ...moved, move: 'n1', automatic: false },
    ]);
    expect(await last(page, 'kc-change')).toMatchObject(moved);

    await playMoves(page, SLIPPED.moves.slice(1).join(' '));
    await expect.poll(() => stateOf(page)).toMatchObject({ status: 'lost' });
    await call(page, 'undo');
    // The finish is left only its last card, since it takes its time.
    const finish = solitaire(4).play(FINISHING.moves).finishingMoves().slice(0, -1);
    await playMoves(
      page,
      [...FINISHING.moves, ...finish].slice(SLIPPED.moves.length - 1).join(' '),
    );
    await expect.poll(() => stateOf(page)).toMatchObject({ status: 'won' });
    const { moves } = await stateOf(page);
    expect(moves).toHaveLength(FINISHING.moves.length + FINISH_LENGTH);
    const [lost, won, ...others] = await heard(page, 'kc-end');
    expect([lost, won, ...others]).toMatchObject([
      { ...detailOf('solitaire', 4, SLIPPED.moves, 'lost'), elapsed: expect.any(Number) },
      { ...detailOf('solitaire', 4, moves, 'won'), elapsed: expect.any(Number) },
    ]);
    expect(won.match).toBeUndefined();
    expect(JSON.parse(JSON.stringify(won.saved))).toEqual(won.saved);
    expect(await last(page, 'kc-move')).toMatchObject({ move: moves.at(-1), automatic: true });
  });

  test('tell of a family hand, a match and a bot’s move', async () => {
    const page = await host.open(TWO_PEOPLE);
    const { moves, result } = family(1).play(familyHand(1));
    await playMoves(page, moves.join(' '));
    const ended = await last(page, 'kc-end');
    expect(ended).toMatchObject({
      ...detailOf('family', 1, moves, expect.stringMatching(/^(playing|won|lost)$/)),
      elapsed: expect.any(Number),
      match: { ...result, totals: result.points, winners: [] },
    });
    await call(page, 'newDeal');
    const { saved } = await last(page, 'kc-change');
    expect(saved).toMatchObject({ id: ended.saved.id, hands: [{ deal: 1 }], moves: '' });

    await setAttributes(page, { target: 'quick' });
    await playMoves(page, moves.join(' '));
    expect((await last(page, 'kc-end')).match.winners).toEqual([result.wentOut]);

    await setAttributes(page, { seats: 'Ann, easy' });
    await expect.poll(() => last(page, 'kc-move')).toMatchObject({ automatic: true });
  });

  // The one file loads nothing, so it has no cause for `dealList` or `load`.
  test('tell of each error, by its code and its text', async () => {
    const codes = ['attribute', 'deal', 'restore', 'storage', 'damaged', 'repaired', 'newer'];
    const page = await host.newPage();
    await page.goto(host.publish('', { script: '' }));
    const key = `game/solitaire/${SAVES['current/solitaire']}`;
    const settings = { ...SAVES.settings, felt: 7 };
    await database(page, { ...SAVES, settings, [key]: { ...SAVES[key], moves: 'd 1n' } });
    const texts = Object.fromEntries(codes.map((code) => [`error.${code}`, `About ${code}`]));
    await page.goto(
      host.publish(`<kc-game theme="pink"></kc-game>
        <script>document.querySelector('kc-game').texts = ${JSON.stringify(texts)}</script>`),
    );
    await whenAllReady(page);
    await setAttributes(page, { deal: 0 });
    expect(await call(page, 'restore', {})).toBe(false);
    expect(await call(page, 'restore', { ...SAVES[key], version: 999 })).toBe(false);
    await page.evaluate(() => {
      indexedDB.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    });
    await setAttributes(page, { deal: 1, 'storage-key': 'refused' });
    await expect
      .poll(() => heard(page, 'kc-error'))
      .toEqual(
        expect.arrayContaining(
          codes.map((code) => expect.objectContaining({ code, message: `About ${code}` })),
        ),
      );
  });
});

describe('style', () => {
  test('a page’s rules reach each part', async () => {
    const parts = 'felt header table pile card cover bar message tools tool button dialog'.split(
      ' ',
    );
    const rules = parts.map((name) => `kc-game::part(${name}) { --part-${name}: reached }`);
    const page = await host.open(`<style>${rules.join('')}</style>${TWO_PEOPLE}`);
    await activate(buttonOf(page, 'Menu'));
    await dialogOf(page).waitFor();
    for (const name of parts) {
      const reached = await partOf(page, name).evaluateAll(
        (all, property) => all.map((one) => getComputedStyle(one).getPropertyValue(property)),
        `--part-${name}`,
      );
      expect(new Set(reached), name).toEqual(new Set(['reached']));
    }
  });

  test('each CSS property shows', async () => {
    const colours = ['felt', 'accent', 'on-accent', 'target', 'dialog', 'dialog-text'].concat(
      ['face', 'red', 'black', 'back'].map((name) => `card-${name}`),
    );
    const values = [
      ...colours.map((name, index) => [name, `rgb(1, 2, ${index})`]),
      ...Object.entries({ font: 'fantasy', radius: '3.25px', 'safe-area': '7.25px' }),
    ];
    const style = values.map(([name, value]) => `--kc-${name}: ${value}`).join(';');
    const page = await host.open(`<kc-game deal="1" style="${style}"></kc-game>`);
    const painted = () =>
      page.locator('kc-game *').evaluateAll((all) =>
        all
          .flatMap((one) => [null, '::before', '::after'].map((at) => getComputedStyle(one, at)))
          .map((s) => [
            s.color,
            s.background,
            s.boxShadow,
            s.outline,
            s.fontFamily,
            s.borderRadius,
            s.padding,
          ])
          .join(),
      );
    // A card that is picked up, and then a dialog, give each of them something to colour.
    await buttonOf(page, /^Centre/).press('Space');
    let shown = await painted();
    await buttonOf(page, 'New').press('Enter');
    await dialogOf(page).waitFor();
    shown += await painted();
    expect(values.filter(([, value]) => !shown.includes(value))).toEqual([]);
  });
});
