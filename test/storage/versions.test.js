import { expect, test } from 'vitest';
import { FORMAT_VERSION } from '../../src/core/record.ts';
import { FamilySession } from '../../src/games/family/play/session.ts';
import { SolitaireSession } from '../../src/games/solitaire/play/session.ts';
import { Saves } from '../../src/storage/saves.ts';
import { memoryStore } from '../../src/storage/store.ts';
import { startController } from '../support/controller.js';
import { GAMES } from '../support/games.js';
import { savesOfVersion } from '../support/saves.js';

const SESSIONS = { solitaire: SolitaireSession, family: FamilySession };

/** What each released version's fixture must open as, for good. Add to this; never edit it. */
const RELEASED = {
  1: {
    settings: { theme: 'dark', felt: 'wine', largePrint: true, table: { target: 50 } },
    current: { solitaire: '1-c6t2n4yb0r', family: '21-w7m0a9d4li' },
    games: {
      '4-k3v9q0x7ma': { status: 'won', moves: 136, result: 'won', daily: '2026-12-25' },
      '4-p81hd52wze': { status: 'playing', moves: 101, result: 'lost', aided: true },
      '1-c6t2n4yb0r': { status: 'playing', moves: 3, undone: 2, elapsed: 9400 },
      '7-f5j8s1u3ge': { status: 'lost', moves: 92, result: 'lost' },
      '21-w7m0a9d4li': { status: 'playing', moves: 20, totals: [6, 0, 4] },
    },
  },
};

RELEASED[2] = {
  ...RELEASED[1],
  settings: { ...RELEASED[1].settings, autoDraw: true },
  games: {
    ...RELEASED[1].games,
    '14-h2r6c8e5ub': { status: 'playing', moves: 1, totals: [-20, 7, 2, 3, 5, 3] },
  },
};

const summary = ({ status, log, match, repaired, record }) => ({
  status,
  repaired,
  totals: match?.totals,
  moves: log.moves.length,
  undone: log.undoneMoves.length,
  elapsed: record.elapsed,
  daily: record.daily,
  result: record.result?.status,
  aided: record.result?.aided,
});

const versions = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

test.for(versions)('the saves of version %i open', async (version) => {
  const store = await storeOf(savesOfVersion(version));
  const saves = new Saves(store, GAMES, { fault: expect.unreachable });

  const opened = { settings: await saves.settings(), current: {}, games: {} };
  for (const { name: game } of GAMES) {
    opened.current[game] = (await saves.current(game)).id;
    for (const record of await saves.games(game)) {
      const session = new SESSIONS[game](record, {});
      expect(session.repaired).toBe(false);
      opened.games[record.id] = summary(session);
    }
  }
  expect(opened).toMatchObject(RELEASED[version]);
});

test('today’s format writes the latest fixture’s games as it read them', () => {
  for (const record of Object.values(savesOfVersion(FORMAT_VERSION)).filter(({ game }) => game)) {
    expect(new SESSIONS[record.game](record, {}).record).toStrictEqual(record);
  }
});

async function storeOf(fixture) {
  const store = memoryStore();
  await store.update(Object.keys(fixture), (_, index) => Object.values(fixture)[index]);
  return store;
}

test.for(versions)(
  'opening a game of version %i leaves each of its fields as it was, but for the clock',
  async (version) => {
    const fixture = savesOfVersion(version);
    for (const [key, record] of Object.entries(fixture).filter(([, { game }]) => game)) {
      const store = await storeOf(fixture);
      const { controller, leave } = await startController({ store });
      // Hidden, so that no bot moves.
      controller.setPresence('hidden');
      await controller.resume(record);
      controller.sync();
      await leave();
      expect({ ...(await store.get(key)), elapsed: record.elapsed }, key).toMatchObject(record);
    }
  },
);

test('a tab whose game a newer version has saved says so at each move, until it leaves that game', async () => {
  const { controller, store, told, leave } = await startController();
  await controller.open('solitaire', 1);
  const key = `game/solitaire/${controller.session.details.id}`;
  const newer = { version: FORMAT_VERSION + 1 };
  await controller.saves.store.settled;
  await store.update(key, () => newer);
  for (const count of [1, 2]) {
    controller.session.play('d');
    await controller.saves.store.settled;
    expect([told('outdated').length, controller.saves.outdated]).toEqual([count, true]);
  }
  await controller.open('solitaire', 2);
  await leave();
  expect([controller.saves.outdated, await store.get(key)]).toEqual([false, newer]);
});
