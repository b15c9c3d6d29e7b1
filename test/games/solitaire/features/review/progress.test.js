import { expect, test } from 'vitest';
import { blankRecord } from '../../../../../src/core/record.ts';
import { complete } from '../../../../../src/core/task.ts';
import { reviewJobs } from '../../../../../src/games/jobs.ts';
import { lessons } from '../../../../../src/games/solitaire/features/lessons/index.ts';
import { judgeStored } from '../../../../../src/games/solitaire/features/review/judge-stored.ts';
import { progressSummary } from '../../../../../src/games/solitaire/features/review/summary.ts';
import { HABITS } from '../../../../../src/games/solitaire/rules/habits.ts';
import { Words } from '../../../../../src/i18n/words.ts';
import { range } from '../../../../support/search.js';

/** Deal 4 begins with an Ace that can go home, and a turn or two loses nothing. */
const ended = (at, fields = {}) => ({
  ...blankRecord(4, at, `g${at}`),
  game: 'solitaire',
  moves: 'n1 d',
  result: { status: 'lost', at, moveCount: 2, elapsed: 1, aided: false },
  ...fields,
});

function servicesWith(records, judgedGames = []) {
  const charted = [];
  const preferences = {
    values: { judgedGames },
    change: (fields) => Object.assign(preferences.values, fields),
  };
  const saves = {
    settings: async () => ({}),
    games: async (game, start) => records.filter(({ id }) => id.startsWith(start)),
  };
  async function run(job, input, signal) {
    if (signal.aborted) return undefined;
    if (job === 'chartGame') charted.push(input);
    return complete(reviewJobs[job](input));
  }
  const dialogs = { menuItem: (label) => ({ label }) };
  const controller = { saves, searcher: { run } };
  return { charted, preferences, controller, dialogs, features: [lessons], words: new Words() };
}

const judgedAt = ({ preferences }) => preferences.values.judgedGames.map(({ at }) => at);
const { signal } = new AbortController();

test('only the last 20 games are judged, and each once', async () => {
  const records = range(1, 25).map((at) => ended(at));
  const services = servicesWith(records);
  await judgeStored(services, signal);
  records.push(ended(26));
  await judgeStored(services, signal);
  expect(judgedAt(services)).toEqual(range(6, 26));
  expect(services.charted).toHaveLength(21);
});

test('a game is left out if it is unfinished, damaged or not the player’s own', async () => {
  const watched = ended(2);
  watched.result.status = 'watched';
  const others = [
    ended(3, { result: undefined }),
    ended(4, { shared: '1-4' }),
    ended(5, { moves: 'n1 n1' }),
    ended(6, { hints: 11 }),
  ];
  const services = servicesWith([ended(1), watched, ...others]);
  await judgeStored(services, signal);
  expect(judgedAt(services)).toEqual([1]);
});

test('judging that is called off keeps the games that it has finished', async () => {
  const services = servicesWith(range(1, 5).map((at) => ended(at)));
  const work = new AbortController();
  await judgeStored(services, work.signal, (left) => left === 3 && work.abort());
  expect(judgedAt(services)).toEqual([4, 5]);
});

const summaryOf = (...games) =>
  progressSummary(
    servicesWith(
      [],
      games.map((habits, at) => ({ id: `${at}`, at, habits })),
    ),
  );

test('the summary compares the last ten games with those before, and names a lesson', () => {
  const lately = [['dig'], ...Array(9).fill(['cover', 'space', 'space'])];
  expect(summaryOf()).toBeUndefined();
  expect(summaryOf([])).toEqual({ sentence: 'Mistakes a game: 0', lesson: undefined });
  expect(summaryOf([], [], [], ...lately).sentence).toBe('Mistakes a game: 2.8, up from 0');
  expect(summaryOf(...Array(10).fill(Array(4).fill('dig')), ...lately)).toEqual({
    sentence: 'Mistakes a game: 2.8, down from 4',
    lesson: { label: 'What a space is worth' },
  });
});

test('each habit has a lesson of its own', () => {
  expect(new Set(HABITS.map((habit) => summaryOf([habit]).lesson.label)).size).toBe(HABITS.length);
});
