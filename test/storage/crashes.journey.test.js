import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/shuffle.ts';
import { useApp } from '../support/app.js';
import { database } from '../support/database.js';
import { familyHand } from '../support/host.js';
import { deviceWith, recordOf, savesWith } from '../support/saves.js';
import { soaked } from '../support/soak.js';
import { FINISHING } from '../support/solitaire-games.js';

const KILLS_A_GAME = soaked(10);
/** A move has about four moments, so a page lives for up to a dozen moves. */
const MOST_MOMENTS = 48;

const app = useApp({ tabsApart: true });

/**
 * Runs in the page, from before the app starts. It plays, and counts the moments of saving: a
 * change of position, the reads and writes that follow, and their completion. At the chosen one an
 * alert stops the page dead, so that its report is still true when the page is killed.
 */
function playUntil({ moments, seed, generator, line, plays }) {
  const random = (Math.random = new Function(`return ${generator}`)()(seed));
  const positionOf = ({ id, deal, moves, undone }) => `${id}: ${deal}: ${moves} | ${undone}`;
  const report = { positions: [], written: 0, errors: [], endings: 0 };
  const { positions } = report;
  const moment = () => {
    if (positions.length && moments-- === 0) alert(JSON.stringify(report));
  };

  // Like a person, it is never quicker than a write. Bots and the finish go as fast as they can.
  function act() {
    if (report.written < positions.length - 1) return;
    const game = document.querySelector('kc-game');
    if (game.status !== 'playing') return line ? game.replay() : game.newDeal();
    if (random() < 0.1 && game.undo()) return;
    if (line) return game.redo() || game.play(line[game.moves.length]);
    return game.redo() || plays.some((move) => game.play(move));
  }

  addEventListener('kc-error', ({ detail }) => report.errors.push(detail.code));
  addEventListener('kc-end', () => report.endings++);
  addEventListener('kc-change', ({ detail }) => {
    // Opening a game writes nothing, so no write will prompt the first move.
    if (positions.push(positionOf(detail.saved)) === 1)
      document.querySelector('kc-game').ready.then(act);
    moment();
  });
  const { get, put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.get = function (key) {
    const request = get.call(this, key);
    moment();
    return request;
  };
  IDBObjectStore.prototype.put = function (value, key) {
    const request = put.call(this, value, key);
    const index = key.startsWith('game/') ? positions.lastIndexOf(positionOf(value)) : 0;
    this.transaction.addEventListener('complete', () => {
      report.written = Math.max(report.written, index);
      moment();
      setTimeout(act);
    });
    // Later, the transaction is left to commit while the page stands still.
    if (random() < 0.5) moment();
    else request.addEventListener('success', () => setTimeout(moment));
    return request;
  };
}

/** Opens the app, lets it play until its moment, and crashes its process. */
async function liveAndDie(context, script) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await page.addInitScript(playUntil, { ...script, generator: String(seededRandom) });
  const [dialog] = await Promise.all([
    page.waitForEvent('dialog', { timeout: 120_000 }),
    page.goto(app.site.url, { waitUntil: 'commit' }),
  ]);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
  return JSON.parse(dialog.message());
}

const cards = [...'A23456789TJQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
const everyFamilyMove = [...'nwes', ...cards]
  .flatMap((from) => [...'nwes1234'].map((to) => from + to))
  .concat('d', 'p');

const table = {
  seats: [{ name: '' }, { name: '', bot: 'normal' }],
  target: 25,
  kingsFirst: false,
  drawAtEnd: false,
};

// Both games begin late, so that a few lives reach an ending and the next deal.
const late = (moves, left) => ({ deal: FINISHING.deal, moves: moves.slice(0, -left).join(' ') });
const solitaire = { game: 'solitaire', ...late(FINISHING.moves, 5) };
const match = {
  game: 'family',
  table,
  hands: [],
  ...late(familyHand(FINISHING.deal).split(' '), 15),
};

test.for([
  { seed: 1, record: solitaire, player: { line: FINISHING.moves } },
  { seed: 2, record: match, player: { plays: everyFamilyMove } },
])(
  `$record.game survives ${KILLS_A_GAME} kills with every written move, and at most one missing`,
  async ({ seed, record, player }) => {
    const random = seededRandom(seed);
    const first = recordOf(record);
    const bystander = await deviceWith(
      app,
      savesWith(first, { speed: 'instant', botPace: 'instant' }),
    );

    let acceptable = [`${first.id}: ${first.deal}: ${first.moves} | `];
    const seen = { endings: 0, midWrite: 0 };
    // One more life than kills, to see what the last of them left.
    for (let life = 0; life <= KILLS_A_GAME; life++) {
      const moments = Math.floor(random() * MOST_MOMENTS);
      const script = { ...player, moments, seed: seed * 1000 + life };
      const { positions, written, errors, endings } = await liveAndDie(bystander.context(), script);
      expect(errors, `life ${life}`).toEqual([]);
      expect(acceptable, `life ${life}`).toContain(positions[0]);
      acceptable = positions.slice(written).slice(-2);
      seen.endings += endings;
      seen.midWrite += Number(written < positions.length - 1);
    }

    // The kills did fall on writes, and the play did get as far as an ending.
    expect(seen.midWrite).toBeGreaterThan(KILLS_A_GAME / 5);
    expect(seen.endings).toBeGreaterThan(0);
    expect(Object.keys(await database(bystander)).join()).not.toContain('damaged');
  },
);
