// What release 89f2665 added to the reference of <kc-game>, and to the site's addresses.
import { family } from 'kings-corner/engine';
import { describe, expect, test } from 'vitest';
import { readFixture } from '../../support/data.js';
import { familyHand, heard, useHost } from '../../support/host.js';
import { gameOf, movesOf, playMoves, reload, stateOf } from '../../support/page.js';
import { whenReady, whenSaved } from '../../support/page.js';
import { buttonOf, partOf, setAttributes } from '../../support/screens.js';
import { startExport } from './screens.js';
import { call, released, useRelay } from './support.js';

const host = useHost();
const LINK = readFixture('link-v1');
const POSITION = new URLSearchParams(LINK.query).get('position');

const last = async (page, type) => (await heard(page, type)).at(-1);
const savedOf = async (page) => (await last(page, 'kc-change')).saved;

describe('attributes', () => {
  test('position, deal="daily", grade and resume choose a solitaire', async () => {
    const daily = Object.values(released('saves')).find(({ daily }) => daily);
    const page = await host.newPage({ timezoneId: 'UTC' });
    await page.clock.setFixedTime(`${daily.daily}T12:00Z`);
    await page.goto(host.publish(`<kc-game position="${POSITION}" deal="7"></kc-game>`));
    await whenReady(page);
    expect(await stateOf(page)).toMatchObject({ deal: LINK.deal, moves: LINK.moves.split(' ') });

    await page.goto(host.publish('<kc-game deal="daily" resume></kc-game>'));
    await whenReady(page);
    await playMoves(page, 'd');
    expect(await savedOf(page)).toMatchObject({ deal: daily.deal, daily: daily.daily });
    for (const grade of ['medium', 'hard', 'easy', 'any']) {
      await setAttributes(page, { grade });
      await call(page, 'newDeal');
      expect((await savedOf(page)).grade).toMatch(grade === 'any' ? /easy|medium|hard/ : grade);
    }
    expect(await heard(page, 'kc-error')).toEqual([]);

    await playMoves(page, 'd');
    const lastPlayed = await stateOf(page);
    await whenSaved(page);
    await reload(page);
    expect(await stateOf(page)).toEqual(lastPlayed);
  });

  test('seats, hands and rules set the table, and chips are won', async () => {
    const page = await host.open(`<kc-game game="family" deal="1" hands="99"
      seats="Ann, Cleo:keen, Sam:sharp, person, easy, Bob"
      rules="must-play kings-out open-hands face-value"></kc-game>`);
    expect((await savedOf(page)).table).toMatchObject({
      seats: [
        { name: 'Ann' },
        { name: 'Cleo', bot: 'keen' },
        { name: 'Sam', bot: 'sharp' },
        { name: '' },
        { bot: 'easy' },
        { name: 'Bob' },
      ],
      target: 100,
      handCount: 99,
      mustPlay: true,
      kingsOut: true,
      openHands: true,
      scoring: 'face-value',
    });

    await setAttributes(page, { seats: 'Ann, Bob', rules: 'chips', target: 500, hands: 1 });
    await playMoves(page, familyHand(1));
    const { wentOut, points } = family(1, { scoring: 'chips' }).play(familyHand(1)).result;
    expect(await last(page, 'kc-end')).toMatchObject({
      saved: { table: { scoring: 'chips', target: 500 } },
      match: { wentOut, points, totals: points, winners: [wentOut] },
    });
    expect(await heard(page, 'kc-error')).toEqual([]);
  });

  test('lang takes each catalogue in element/locales/, and texts go before it', async () => {
    const page = await host.open('<kc-game deal="1" lang="it"></kc-game>');
    await buttonOf(page, 'Undo').waitFor();
    for (const [lang, undo] of Object.entries({ es: 'Deshacer', fr: 'Annuler', de: 'Zurück' })) {
      await setAttributes(page, { lang });
      await page.addScriptTag({ url: `${host.app.site.url}element/locales/${lang}.js` });
      await buttonOf(page, undo).waitFor();
    }
    await gameOf(page).evaluate((game) => {
      game.texts = { hint: 'Noch einmal', 'a.key.that.has.gone': 'Fort' };
    });
    await buttonOf(page, 'Noch einmal').waitFor();
    await buttonOf(page, 'Zurück').waitFor();
    expect(await heard(page, 'kc-error')).toEqual([]);
  });
});

describe('frame.html', () => {
  async function visit(page, query) {
    await page.goto(`${host.app.site.url}frame.html?${new URLSearchParams(query)}`);
    await whenReady(page);
  }
  const attributesOf = (page) =>
    gameOf(page).evaluate(({ attributes }) =>
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    );

  test('takes attributes, colours and a language from its query', async () => {
    const table = { seats: 'Ann, Bob', target: '50', hands: '3', rules: 'open-hands' };
    const others = { mode: 'random', grade: 'hard', theme: 'dark', saving: 'off', hide: 'redo' };
    const attributes = { game: 'family', deal: '5', resume: '', lang: 'fr', ...table, ...others };
    const colours = { '--kc-felt': 'navy', '--kc-accent': '#ffb4a2', '--kc-card-back': 'teal' };
    const page = await host.newPage();
    await visit(page, { ...attributes, ...colours });
    await buttonOf(page, 'Annuler').waitFor();
    expect(await attributesOf(page)).toMatchObject(attributes);
    expect(await savedOf(page)).toMatchObject({ deal: 5, table: { target: 50, handCount: 3 } });
    const painted = await partOf(page, 'felt').evaluate(
      (felt, names) => names.map((name) => getComputedStyle(felt).getPropertyValue(name)),
      Object.keys(colours),
    );
    expect(painted).toEqual(Object.values(colours));
    expect(await heard(page, 'kc-error')).toEqual([]);
  });

  test('keeps saves apart by the game that it names, or by storage-key', async () => {
    const page = await host.newPage();
    for (const query of [{ position: POSITION }, { deal: 4, 'storage-key': 'mine' }]) {
      await visit(page, query);
      await playMoves(page, query.position ? 'cn' : 'd');
      await whenSaved(page);
    }
    await visit(page, { position: POSITION });
    expect(await movesOf(page)).toEqual([...LINK.moves.split(' '), 'cn']);
    await visit(page, { 'storage-key': 'mine' });
    expect(await stateOf(page)).toMatchObject({ deal: 4, moves: ['d'] });
    // Players' saves are under these names.
    const databases = await page.evaluate(() => indexedDB.databases());
    expect(databases.map(({ name }) => name).sort()).toEqual([
      `kings-corner:frame ,,${POSITION},,,,`,
      'kings-corner:frame mine',
    ]);
  });
});

describe('between phones', () => {
  const relay = useRelay();
  const table = () =>
    `<kc-game game="family" seats="Ann, person" target="999" relay="${relay.url}"></kc-game>`;

  /** Runs in the page, and plays a whole turn if it is this phone's. */
  function playTurn(game) {
    const places = [...'nwes1234'];
    const cards = [...'A23456789TJQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
    const plays = [...cards, ...places].flatMap((from) => places.map((to) => from + to));
    if (!game.play('d') && game.moves.filter((move) => move === 'd').length < 34) return;
    while (plays.some((move) => game.play(move)));
    game.play('p');
  }

  test('openTable() and joinTable() share a hand, whose deal is told at its end', async () => {
    const [ann, bob] = [await host.open(table()), await host.open(table())];
    const invitation = await call(ann, 'openTable');
    await call(bob, 'joinTable', `#table=${invitation}`, 'Bob');
    expect(host.app.site.requests).toContainEqual(expect.stringMatching(/element\/phones\.js$/));
    await expect
      .poll(async () => (await savedOf(ann)).table.seats)
      .toMatchObject([{ name: 'Ann' }, { name: 'Bob' }]);

    const draws = () => Promise.all([ann, bob].map((phone) => call(phone, 'play', 'd')));
    let drew;
    await expect.poll(async () => (drew = await draws())).toContain(true);
    const [mover, other] = drew[0] ? [ann, bob] : [bob, ann];
    await expect.poll(() => heard(other, 'kc-move')).toMatchObject([{ move: 'd', deal: 0 }]);
    const tried = await gameOf(other).evaluate(async (game) => {
      const answers = [game.play('p'), game.undo(), (await game.hint()).move];
      await game.newDeal();
      return [...answers, game.deal, game.moves];
    });
    expect(tried).toEqual([false, false, null, 0, ['d']]);

    const late = await host.open(table());
    const refusal = (game, code) => game.joinTable(code, 'Cy').catch((error) => error.code);
    expect(await gameOf(late).evaluate(refusal, invitation)).toBe('full');
    expect(await call(late, 'restore', await savedOf(other))).toBe(false);

    await whenSaved(other);
    await reload(other);
    expect(await stateOf(other)).toMatchObject({ deal: 0, moves: ['d'] });
    await playMoves(mover, 'p');
    await expect
      .poll(
        async () => {
          for (const phone of [other, mover]) await gameOf(phone).evaluate(playTurn);
          return Promise.all([ann, bob].map((phone) => last(phone, 'kc-end')));
        },
        { interval: 1, timeout: 90_000 },
      )
      .not.toContain(undefined);
    const { deal, moves, match } = await last(ann, 'kc-end');
    expect(match).toMatchObject(family(deal).play(moves).result);
    expect(await stateOf(bob)).toMatchObject({ deal, moves });
    await call(bob, 'newDeal');
    await expect.poll(() => stateOf(ann)).toMatchObject({ deal: 0, moves: [] });
  });

  test('they reject with a code and a message', async () => {
    const { invitation } = released('invitation');
    const silent = host.app.site.origin.replace('http', 'ws');
    const page = await host.open(`<kc-game game="family"></kc-game>
      <kc-game game="family" relay="${silent}"></kc-game>${table()}`);
    const refusals = await gameOf(page).evaluateAll(async ([none, unanswered, game], whole) => {
      const told = (tried) => tried.catch(({ code, message }) => [code, message]);
      const slow = [unanswered.openTable(), none.openTable()].map(told);
      const altered = whole.slice(0, -1) + (whole.endsWith('0') ? '1' : '0');
      const found = [];
      for (const text of ['Hello', whole.slice(0, -9), altered, `#table=99${whole}`, whole])
        found.push(await told(game.joinTable(text, 'Ann')));
      return [...(await Promise.all(slow)), ...found];
    }, invitation);
    expect(refusals).toEqual(
      ['noAnswer', 'noRelay', 'notAnInvitation', 'cutOff', 'altered', 'newer', 'noTable'].map(
        (code) => [code, expect.stringMatching(/\w \w/)],
      ),
    );
  });
});

test('kc-error tells of a search that cannot load, and of the unexpected', async () => {
  const page = await host.newPage();
  await page.goto(`${host.app.site.url}?deal=1`);
  await whenReady(page);
  await gameOf(page).evaluate((game) => {
    game.texts = { 'error.search': 'No search', 'error.unexpected': 'Oh: {cause}' };
    URL.createObjectURL = () => {
      throw new Error('Broken');
    };
  });
  const expectTold = (code, message) =>
    expect.poll(() => heard(page, 'kc-error')).toContainEqual({ code, message });
  await startExport(page);
  await expectTold('unexpected', expect.stringMatching(/^Oh: .*Broken/));

  // The site goes down while the worker is starting.
  await call(page, 'closeDialog');
  await page.exposeFunction('goDown', () => host.app.site.refuse(/./));
  await gameOf(page).evaluate((game) => {
    window.Worker = class extends Worker {
      constructor() {
        super('data:text/javascript,');
        window.goDown().then(() => this.dispatchEvent(new ErrorEvent('error')));
      }
    };
    game.hint();
  });
  await expectTold('search', 'No search');
});
