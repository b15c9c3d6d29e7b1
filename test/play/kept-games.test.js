import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { isUnfinished } from '../../src/core/stage.ts';
import { swapIn } from '../../src/features/backup/after-import.ts';
import { readCalendar, streaksOf } from '../../src/games/solitaire/features/daily/calendar.ts';
import { dailyDeal } from '../../src/games/solitaire/rules/daily-deals.ts';
import { readPosition } from '../../src/games/solitaire/rules/position-code.ts';
import { memoryStore } from '../../src/storage/store.ts';
import { readFixture } from '../support/data.js';
import { startPlayer } from '../support/player.js';
import { DAILY_WINS, familyGame, seats } from '../support/records.js';
import { SLIPPED } from '../support/solitaire-games.js';

const PEOPLE = { seats: seats('', ''), target: 25, kingsFirst: false, drawAtEnd: false };
const winOf = (day) => readPosition(DAILY_WINS[day]).moves.join(' ');
const at = (time) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });

afterEach(() => vi.useRealTimers());

async function playing(deal, moves, options) {
  const player = await startPlayer(options);
  await player.controller.open('solitaire', deal);
  player.play(moves);
  return player;
}

describe('a lost game that has been rewound and played on', () => {
  test.for([
    ['a new deal', (player) => player.controller.newDeal()],
    ['a link', (player) => player.link(1, 'cn d')],
    ['the daily deal', (player) => player.daily('2026-01-01')],
  ])('is kept after %s, and counts once', async ([, leave]) => {
    const player = await playing(SLIPPED.deal, SLIPPED.text);
    await player.lost();
    player.controller.session.seek(10);
    player.play('d d');
    const { id, moves } = player.record;
    await leave(player);
    expect(player.goBack).toMatchObject({ id, moves });
    expect((await player.controller.saves.games('solitaire')).filter(isUnfinished)).toContainEqual(
      player.goBack,
    );
    expect((await player.statistics()).all).toMatchObject({ played: 1, abandoned: 0 });
  });

  test('is not, if it was left at its end', async () => {
    const player = await playing(SLIPPED.deal, SLIPPED.text);
    await player.lost();
    await player.controller.newDeal();
    expect(player.goBack).toBeUndefined();
  });
});

describe('the daily deal', () => {
  test('goes on after a loss and a rewind', async () => {
    const player = await startPlayer();
    await player.daily('2026-01-01');
    await player.lose();
    player.controller.session.seek(5);
    await player.controller.newDeal();
    await player.daily('2026-01-01');
    expect(player.record).toMatchObject({ moves: 'd d d d d', result: { status: 'lost' } });
  });

  test('counts when it is opened by its number', async () => {
    at('2026-01-02T10:00');
    const player = await playing(dailyDeal('2026-01-02'), winOf(1));
    expect([...(await readCalendar(player.controller.saves)).marks]).toEqual([
      ['2026-01-02', 'won'],
    ]);
    await vi.waitUntil(() => player.record.daily === '2026-01-02');
  });

  test('of yesterday, begun this morning, is late', async () => {
    at('2026-01-03T00:10');
    const player = await startPlayer();
    await player.daily('2026-01-02');
    player.play(winOf(1));
    expect([...(await readCalendar(player.controller.saves)).marks]).toEqual([
      ['2026-01-02', 'late'],
    ]);
  });

  const marksOf = async ({ controller }) => [...(await readCalendar(controller.saves)).marks];

  test('of tomorrow, begun from a link and won on its day, counts', async () => {
    at('2026-01-01T22:00');
    const [first, ...rest] = winOf(1).split(' ');
    const player = await playing(dailyDeal('2026-01-02'), first);
    at('2026-01-02T09:00');
    player.play(rest.join(' '));
    expect(await marksOf(player)).toEqual([['2026-01-02', 'won']]);
  });

  test('that was only looked at on its day is late', async () => {
    at('2026-01-02T10:00');
    const player = await startPlayer();
    await player.daily('2026-01-02');
    at('2026-01-05T10:00');
    player.play(winOf(1));
    expect(await marksOf(player)).toEqual([['2026-01-02', 'late']]);
  });

  test('is the player’s own by its number, after a friend’s position of it', async () => {
    at('2026-01-02T10:00');
    const [player, deal] = [await startPlayer(), dailyDeal('2026-01-02')];
    const [first, second, ...rest] = winOf(1).split(' ');
    for (const own of ['', first]) {
      await player.link(deal, `${first} ${second}`);
      await player.controller.open('solitaire', deal);
      expect([player.record.moves, player.record.shared]).toEqual([own, undefined]);
      player.play(own ? [second, ...rest].join(' ') : first);
    }
    expect(await marksOf(player)).toEqual([['2026-01-02', 'won']]);
  });

  test.for([
    ['Australia/Sydney', 2],
    ['America/New_York', 0],
  ])('missed on a flight from Los Angeles to %s leaves a streak of %i', async ([zone, length]) => {
    onTestFinished(() => vi.unstubAllEnvs());
    const player = await startPlayer();
    const win = async (day) => {
      at(`2026-01-0${day}T10:00`);
      await player.daily(`2026-01-0${day}`);
      player.play(winOf(day - 1));
    };
    const streak = async () =>
      streaksOf(await readCalendar(player.controller.saves), '2026-01-04').current;
    vi.stubEnv('TZ', 'America/Los_Angeles');
    await win(1);
    await win(2);
    vi.stubEnv('TZ', zone);
    at('2026-01-04T08:00');
    expect(await streak()).toBe(length);
    await win(4);
    expect(await streak()).toBe(length + 1);
  });

  test('that is won and undone is not offered as unfinished', async () => {
    at('2026-01-02T10:00');
    const player = await playing(dailyDeal('2026-01-02'), winOf(1));
    player.controller.session.undo();
    await player.controller.newDeal();
    expect(player.goBack).toBeUndefined();
  });

  test('of yesterday, begun in time, holds the streak past midnight', async () => {
    const player = await startPlayer();
    const streak = async () => streaksOf(await readCalendar(player.controller.saves), '2026-01-03');
    at('2026-01-01T10:00');
    await player.daily('2026-01-01');
    player.play(winOf(0));
    at('2026-01-02T23:55');
    await player.daily('2026-01-02');
    const [first, ...rest] = winOf(1).split(' ');
    player.play(first);
    at('2026-01-03T00:05');
    expect(await streak()).toMatchObject({ current: 1, hangsOnYesterday: true });
    player.play(rest.join(' '));
    expect(await streak()).toMatchObject({ current: 2, hangsOnYesterday: false });
  });
});

test.for([0, 25])(
  'a match to %i whose last hand is replayed is one match, with its time',
  async (target) => {
    const match = familyGame(7, { ...PEOPLE, target });
    const player = await startPlayer();
    await player.controller.restore(match);
    await player.controller.replay();
    player.finishHand();
    expect(player.record.elapsed).toBeGreaterThanOrEqual(target ? match.elapsed : 0);
    expect(player.record.result).toBeDefined();
    expect((await player.statistics('family')).history).toHaveLength(1);
  },
);

describe('a link to a position', () => {
  test('offers the way back to the game that it displaced', async () => {
    const player = await playing(5, 'd');
    await player.controller.open('solitaire', 7);
    player.play('d d');
    await player.link(5, 'd d d');
    expect(player.goBack).toMatchObject({ deal: 7, moves: 'd d' });
  });

  test('does so from a family match too, as does a link to a deal', async () => {
    const player = await startPlayer();
    await player.controller.start('family', 1, { table: PEOPLE });
    player.play('d');
    await player.link(5, 'd');
    expect(player.goBack).toMatchObject({ game: 'family', moves: 'd' });
    await player.leave();
    const reloaded = await startPlayer(player);
    await reloaded.controller.open('solitaire', 9, 'family');
    expect(reloaded.goBack).toMatchObject({ game: 'family', moves: 'd' });
  });

  test('is one game however often it is opened, and counts once the player has moved', async () => {
    const player = await startPlayer();
    const leaveAndCount = async () => {
      await player.controller.newDeal();
      return (await player.statistics()).all.played;
    };
    await player.link(5, 'd d d');
    const { id } = player.record;
    player.controller.session.undo();
    expect(await leaveAndCount()).toBe(0);
    await player.link(5, 'd d d');
    player.play('d d');
    await player.link(5, 'd d d');
    expect(player.record.id).toBe(id);
    expect(await leaveAndCount()).toBe(1);
  });
});

describe('an import on a new phone', () => {
  const FILE = readFixture('backup-v1');
  async function figuresOfOldPhone() {
    const player = await playing(1, '');
    await player.import(FILE);
    return (await player.statistics()).all;
  }

  test('where one card was turned keeps the figures, and offers the file’s game', async () => {
    const player = await playing(1, 'd');
    const { waiting, fresh } = await player.import(FILE);
    expect(fresh).toBe(true);
    expect(player.record).toMatchObject({ deal: 1, moves: 'd' });
    expect((await player.statistics()).all).toEqual(await figuresOfOldPhone());
    await swapIn(player.controller, waiting[0]);
    expect(player.record.id).toBe(FILE.current.solitaire);
    expect((await player.statistics()).all).toEqual(await figuresOfOldPhone());
  });

  test('where only a bot has moved takes up the file’s game', async () => {
    const player = await startPlayer();
    const table = { ...PEOPLE, seats: seats('normal', '') };
    await player.controller.start('family', 1, { table, moves: 'd' });
    await player.import(FILE);
    expect(player.record.id).toBe(FILE.current.family);
    await player.leave();
  });

  test('is tried at once when a full disk has room again', async () => {
    const disk = memoryStore();
    let full = true;
    const store = {
      ...disk,
      update: (...args) => (full ? Promise.reject(new Error()) : disk.update(...args)),
    };
    const player = await playing(1, 'd', { store });
    expect((await player.import(FILE)).stored).toBe(false);
    full = false;
    expect((await player.import(FILE)).stored).toBe(true);
  });
});

test('a game won in another tab is not offered as unfinished', async () => {
  const [first, ...rest] = winOf(0).split(' ');
  const winner = await playing(dailyDeal('2026-01-01'), first);
  await winner.controller.saves.store.settled;
  const stale = await startPlayer(winner);
  await stale.controller.open('solitaire');
  winner.play(rest.join(' '));
  await winner.leave();
  await stale.controller.newDeal();
  expect(stale.told('kept').filter(({ record }) => record)).toEqual([]);
});

test('the clock stands while the table is covered, through a new deal too', async () => {
  const { controller } = await playing(1, 'd');
  controller.setCovered(true);
  expect(controller.session.clock.running).toBe(false);
  await controller.replay();
  controller.session.play('d');
  expect(controller.session.clock.running).toBe(false);
  controller.setCovered(false);
  expect(controller.session.clock.running).toBe(true);
});
