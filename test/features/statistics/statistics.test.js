import { expect, test } from 'vitest';
import { blankRecord } from '../../../src/core/record.ts';
import { dateOf } from '../../../src/core/dates.ts';
import { sharedFields } from '../../../src/games/solitaire/play/play-position.ts';
import { readEntries } from '../../../src/features/statistics/entry.ts';
import { statisticsOf, winRate } from '../../../src/features/statistics/statistics.ts';
import { COUNTED } from '../../support/games.js';
import { HOUR, NOON, familyGame, savesWith, seats, solitaireGame } from '../../support/records.js';

const { solitaire, family } = COUNTED;
const entryOf = async (record) =>
  (await readEntries(await savesWith([record]), COUNTED[record.game]))[0];

const inTurn = (options, step = HOUR) =>
  options.map((given, place) => solitaireGame(place, { at: NOON + place * step, ...given }));

async function count(games, inProgress, game = solitaire) {
  return statisticsOf(game, await readEntries(await savesWith(games), game), inProgress);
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

test('a game that was only looked at does not count', async () => {
  const dealt = { ...blankRecord(4, NOON), game: 'solitaire' };
  const shared = { ...dealt, ...sharedFields(['n1', 'd'], '') };
  const table = { ...familyGame(7), result: undefined };
  expect(await Promise.all([dealt, shared, { ...table, moves: 'd p d' }].map(entryOf))).toEqual(
    Array(3).fill(undefined),
  );
  expect(await entryOf({ ...shared, unmoved: undefined })).toHaveProperty('outcome', 'open');
  expect(await entryOf({ ...table, moves: 'd p d p' })).toHaveProperty('outcome', 'open');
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
  expect(await entryOf(match)).toMatchObject({ deal: 7, moves: allMoves.length });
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
  expect(await readEntries(saves, solitaire)).toHaveLength(2);
  expect(saves.faults).toEqual(['damaged']);
});
