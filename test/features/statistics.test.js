import { describe, expect, test } from 'vitest';
import { blankRecord } from '../../src/core/record.ts';
import { dateOf } from '../../src/core/dates.ts';
import { entryOf as entryIn } from '../../src/features/statistics/entry.ts';
import { sharedFields } from '../../src/games/solitaire/share/play-position.ts';
import { SUMMARISED_FROM, fullLedger, readLedger } from '../../src/features/statistics/ledger.ts';
import { noteRecent } from '../../src/features/statistics/recent.ts';
import { statisticsOf, winRate } from '../../src/features/statistics/statistics.ts';
import { gameKey } from '../../src/storage/saves.ts';
import { COUNTED } from '../support/games.js';
import { HOUR, NOON, familyGame, savesWith, seats, solitaireGame } from '../support/records.js';

const { solitaire, family } = COUNTED;
const entryOf = (record) => entryIn(COUNTED[record.game], record);

const inTurn = (options, step = HOUR) =>
  options.map((given, place) => solitaireGame(place, { at: NOON + place * step, ...given }));

async function count(games, inProgress, game = solitaire) {
  return statisticsOf(game, await fullLedger(await savesWith(games), game), inProgress);
}

test('wins with help are told apart, set no record, and watching is no win', async () => {
  const games = inTurn([
    { elapsed: 500 },
    { elapsed: 100, aided: true },
    { elapsed: 400 },
    { elapsed: 50, status: 'watched' },
    { elapsed: 10, status: 'lost' },
    { elapsed: 900, aided: true },
  ]);
  expect((await count(games)).all).toEqual({
    played: 6,
    won: 4,
    unaided: 2,
    abandoned: 0,
    streak: 1,
    longestStreak: 3,
    bestTime: 400,
    fewestMoves: Math.min(games[0].result.moveCount, games[2].result.moveCount),
  });
});

test('an abandoned game is played and ends a streak; the game in progress is neither', async () => {
  const games = inTurn([{}, { status: 'open' }, {}, { status: 'open' }]);
  expect((await count(games, games[3])).all).toMatchObject({
    played: 3,
    abandoned: 1,
    streak: 1,
  });
  expect((await count(games, games[1])).all).toMatchObject({ played: 3, longestStreak: 2 });
});

test('a game that was only looked at does not count', () => {
  const dealt = { ...blankRecord(4, NOON), game: 'solitaire' };
  const shared = { ...dealt, ...sharedFields(['n1', 'd'], '') };
  const table = { ...familyGame(7), result: undefined };
  expect([dealt, shared, { ...table, moves: 'd p d' }].map(entryOf)).toEqual(
    Array(3).fill(undefined),
  );
  expect(entryOf({ ...shared, unmoved: undefined }).outcome).toBe('open');
  expect(entryOf({ ...table, moves: 'd p d p' }).outcome).toBe('open');
});

test('solitaire is counted by grade, with the daily deals apart', async () => {
  const games = inTurn([{ grade: 'hard' }, { grade: 'easy' }, { daily: '2026-01-03' }, {}, {}]);
  const { groups } = await count(games);
  expect(groups.map(([name, { played }]) => `${name} ${played}`).join()).toBe(
    'easy 1,hard 1,daily 1,other 2',
  );
});

test('a match counts once, against each of its bots, and only for one person', async () => {
  const match = familyGame(7, { target: 25, seats: seats('easy', '', 'hard') });
  const shared = [seats('', '', 'easy'), seats('easy', 'easy')].map((table, place) =>
    familyGame(100 + place, { seats: table }),
  );
  const { all, groups, uncounted } = await count([match, ...shared], undefined, family);
  expect([all.played, groups.map(([name]) => name), uncounted]).toEqual([1, ['easy', 'hard'], 2]);
  const allMoves = [...match.hands, match].flatMap(({ moves }) => moves.split(' '));
  expect(entryOf(match)).toMatchObject({ deal: 7, moves: allMoves.length });
});

test('the chart has the latest fourteen days of play', async () => {
  const games = inTurn(Array(20).fill({}), 48 * HOUR);
  const { days } = await count([...games, { ...games[19], id: `${games[19].deal}-b` }]);
  expect(days.map(([date]) => date)).toEqual(games.slice(6).map(({ result }) => dateOf(result.at)));
  expect(days.map(([, { played }]) => played)).toEqual([...Array(13).fill(1), 2]);
});

test.each([
  [0, 5, 0],
  [1, 1000, 1],
  [2, 3, 67],
  [999, 1000, 99],
  [4, 4, 100],
])('%i wins in %i games are %i%%', (won, played, rate) => {
  expect(winRate({ won, played })).toBe(rate);
});

test('a damaged record is set aside and told of, and the rest are counted', async () => {
  const games = inTurn([{}, { moves: 7 }, {}]);
  const saves = await savesWith(games);
  expect(await fullLedger(saves, solitaire)).toHaveLength(2);
  expect(saves.faults).toEqual(['damaged']);
});

describe('with many games', () => {
  const [won, lost] = inTurn([{}, { status: 'lost' }]);
  const copy = (game, index) => ({
    ...game,
    id: `${index + 1}-a`,
    result: { ...game.result, at: NOON + index },
  });
  const games = Array.from({ length: SUMMARISED_FROM }, (_, index) => copy(lost, index));
  const put = (saves, game) => saves.store.write(gameKey('solitaire', game.id), { value: game });

  function play(saves, game) {
    noteRecent(saves, game);
    return saves.store.settled;
  }

  async function winsInEachReading(saves) {
    const wins = [];
    for await (const entries of readLedger(saves, solitaire))
      wins.push(statisticsOf(solitaire, entries).all.won);
    return wins;
  }

  test('the first figures have the games played since; the full reading has any other', async () => {
    const saves = await savesWith(games);
    expect(await winsInEachReading(saves)).toEqual([0]);
    for (const index of [SUMMARISED_FROM, 20, 7, 3]) put(saves, copy(won, index));
    for (const index of [SUMMARISED_FROM, 20]) await play(saves, copy(won, index));
    saves.makeCurrent(copy(won, 7));
    expect(await winsInEachReading(saves)).toEqual([3, 4]);
    expect(await winsInEachReading(saves)).toEqual([4, 4]);
  });

  test('a summary that hundreds of games have passed by is not shown', async () => {
    const saves = await savesWith(games);
    await fullLedger(saves, solitaire);
    for (const game of games) await play(saves, game);
    expect(await winsInEachReading(saves)).toEqual([0]);
  });

  test.each(['[{"id":1}]', '[null]', '[{', 7])('a summary of %s is passed over', async (value) => {
    const saves = await savesWith([...games, copy(won, 900)]);
    await fullLedger(saves, solitaire);
    saves.store.write('summary/solitaire', { value });
    expect(await winsInEachReading(saves)).toEqual([1]);
  });
});
