// The remembered people, and what the stored matches say of them.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { blankRecord } from '../../../../src/core/record.ts';
import { settingsToTake } from '../../../../src/features/backup/after-import.ts';
import { People } from '../../../../src/games/family/play/people.ts';
import {
  changePerson,
  peopleIn,
  rememberPeople,
  removePerson,
  renamePeople,
} from '../../../../src/games/family/play/remember.ts';
import { readResults, readTally, recordsOf } from '../../../../src/games/family/play/results.ts';
import { Match } from '../../../../src/games/family/rules/match.ts';
import { botOf, playHand } from '../../../../src/tools/players/family.ts';
import { startController } from '../../../support/controller.js';

const at = (time) => new Date(`2026-03-${time}`).getTime();
beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: at('14T22:00') }));
afterEach(() => vi.useRealTimers());

const peopleOf = (...names) => names.reduce((all, name) => all.with({ name }), new People());
const namesOf = (people) => people.listed.map(({ name }) => name);
const imported = (ours, theirs) =>
  new People(settingsToTake({ people: ours.all }, { people: theirs.all }, false).people);

describe('an import', () => {
  let before;
  beforeEach(
    () => void (before = peopleOf('Leo').with({ name: 'Mia', portrait: 'rabbit', helped: true })),
  );

  test('adds people, and fills in what was not chosen here', () => {
    vi.setSystemTime(at('15T10:00'));
    const joined = imported(peopleOf('Dad').with({ name: 'MIA', helped: false }), before);
    expect(namesOf(joined)).toEqual(['Dad', 'Leo', 'MIA']);
    expect(joined.named('mia')).toMatchObject({ portrait: 'rabbit', helped: false });
  });

  test('of an older backup undoes no renaming or removal, and one of a newer brings them', () => {
    const later = before.with({ name: 'Maria' }, 'Mia').without('Leo');
    for (const joined of [imported(later, before), imported(before, later), imported(later, later)])
      expect(joined.listed).toMatchObject([{ name: 'Maria', portrait: 'rabbit' }]);
  });
});

test('people of two tabs are all kept, and the last table follows a change', async () => {
  const one = await startController();
  const two = await startController({ store: one.store });
  const [here, there] = [one, two].map(({ controller }) => ({
    controller,
    preferences: controller.preferences,
  }));
  rememberPeople(there, [{ name: 'Leo' }]);
  await vi.waitFor(async () =>
    expect((await here.controller.saves.settings()).people).toHaveLength(1),
  );
  await two.leave();
  rememberPeople(here, [{ name: 'Mia' }, { name: ' ' }]);
  await vi.waitFor(() => expect(namesOf(peopleIn(here))).toEqual(['Leo', 'Mia']));

  here.preferences.change({ table: setupOf(['Leo', 'Mia']) });
  changePerson(here, 'Mia', { name: 'Maria', portrait: 'frog' });
  removePerson(here, 'Leo');
  expect(here.preferences.values.table.seats).toEqual([
    { name: '' },
    { name: 'Maria', portrait: 'frog' },
  ]);
});

test('in a match, a new name renames a person, and a remembered one takes the seat', async () => {
  const { controller } = await startController();
  const memory = { controller, preferences: controller.preferences };
  rememberPeople(memory, [{ name: 'Mai' }, { name: 'Leo' }, { name: 'Gran', portrait: 'koala' }]);
  const seats = renamePeople(
    memory,
    setupOf(['Mai', 'Leo']).seats,
    setupOf([' Mia', 'Gran']).seats,
  );
  expect(seats).toEqual([{ name: 'Mia' }, { name: 'Gran', portrait: 'koala' }]);
  expect(namesOf(peopleIn(memory))).toEqual(['Gran', 'Leo', 'Mia']);
  expect(peopleIn(memory).behind('Mai', 0).name).toBe('Mia');
});

test('people who are not remembered keep their wins under a new name, and can change seats', async () => {
  const { controller } = await startController();
  const memory = { controller, preferences: controller.preferences };
  const names = ['Mai', 'Leo', 'Dad'];
  renamePeople(memory, setupOf(names).seats, setupOf(['Mia', 'Dad', 'Leo']).seats);
  expect(names.map((name) => peopleIn(memory).behind(name, 0).name)).toEqual(['Mia', 'Leo', 'Dad']);
});

function setupOf(names) {
  const seats = names.map((name) => (name === 'bot' ? { name: '', bot: 'normal' } : { name }));
  return { seats, target: 0, kingsFirst: false, drawAtEnd: false };
}

/** A Quick game between these players, which the one with a `*` won. */
function matchOf(players, time = '14T20:00', fields = {}) {
  const table = setupOf(players.replace('*', '').split(' '));
  const winner = players.split(' ').findIndex((name) => name.endsWith('*'));
  for (let deal = 1; ; deal++) {
    const hand = playHand(
      table.seats.map(() => botOf('normal')),
      Match.deal(table, deal).log,
    );
    if (hand.state.seat !== winner) continue;
    const status = table.seats[winner].bot ? 'lost' : 'won';
    const result = { status, at: at(time), moveCount: hand.step.count, elapsed: 0, aided: false };
    const played = { moves: hand.moves.join(' '), result, over: true };
    return {
      ...blankRecord(deal, at(time)),
      game: 'family',
      table,
      hands: [],
      ...played,
      ...fields,
    };
  }
}

async function savesOf(records) {
  const { saves } = (await startController()).controller;
  for (const record of records) saves.save(record);
  return saves;
}

const tallyOf = async (records, people = new People()) =>
  readTally(await savesOf(records), people, records[0]);

describe('the tally', () => {
  test('counts these players in any order and past midnight, and no other table or day', async () => {
    const counted = [matchOf('Mia* Leo', '15T00:30'), matchOf('leo* Mia'), matchOf('Leo Mia*')];
    const others = [matchOf('Mia* Leo', '13T20:00'), matchOf('Mia* Leo Dad'), matchOf('Mia* bot')];
    expect(await tallyOf([...counted, ...others])).toEqual([2, 1]);
  });

  test('tells seats with no name apart, and counts bots', async () =>
    expect(await tallyOf([matchOf(' * bot'), matchOf('  bot*')])).toEqual([0, 1, 1]));

  test('counts a game that was played again once, as it ended last', async () => {
    const first = matchOf('Mia* Leo');
    expect(await tallyOf([matchOf('Mia Leo*', '14T20:10', { origin: first.id }), first])).toEqual([
      0, 1,
    ]);
  });

  test('counts a match between phones once, when another phone’s backup is imported', async () => {
    const copies = ['a1_0', 'b2_0', 'a1_1'].map((id) =>
      matchOf('Mia* Leo', undefined, { id: `5-${id}` }),
    );
    expect(await tallyOf(copies)).toEqual([2, 0]);
  });
});

test('wins follow a person to a new name, and do not pass to whoever takes the old one', async () => {
  const people = peopleOf('Mia', 'Leo', 'Gran').with({ name: 'Maria' }, 'Mia').without('Gran');
  vi.setSystemTime(at('15T09:00'));
  const saves = await savesOf([
    matchOf('Mia* Leo Gran'),
    matchOf('Maria* Leo', '15T10:00'),
    matchOf('Maria Leo* bot', '15T11:00'),
    matchOf('Mia bot*', '15T12:00'),
  ]);
  const records = recordsOf(await readResults(saves, people.with({ name: 'Mia' })));
  const lines = records.map(({ person, won, played, rivals }) => [
    `${person.name} ${won}/${played}`,
    ...rivals.map((one) => `${one.rival.bot ?? one.rival.name} ${one.won}–${one.lost}`),
  ]);
  expect(lines).toEqual([
    ['Maria 2/3', 'Leo 2–1'],
    ['Leo 1/3', 'Maria 1–2', 'normal 1–0'],
    ['Mia 0/1', 'normal 0–1'],
  ]);
});
