import { expect, test } from 'vitest';
import { Draft, PRESETS } from '../../../../src/games/family/play/draft.ts';
import { ladderOf, starsOf, stepUp } from '../../../../src/games/family/play/ladder.ts';
import { nextSetup } from '../../../../src/games/family/play/next-setup.ts';
import { People } from '../../../../src/games/family/play/people.ts';
import { seats } from '../../../support/records.js';

const FIRST = nextSetup({});
const MIA = { name: 'Mia', portrait: 'rabbit', helped: true };
const PEOPLE = [{ name: 'Dad' }, { name: 'Leo' }, MIA].reduce(
  (all, one) => all.with(one),
  new People(),
);

const namesAt = (draft) => draft.seats.map(({ name, bot }) => bot ?? name);
const helpedAt = (draft) => draft.seats.flatMap(({ name, helped }) => (helped ? name : []));

function family() {
  const draft = new Draft(FIRST, PEOPLE);
  while (draft.absent.length) draft.addPerson(draft.absent[0]);
  return draft;
}

test('remembered people sit down with a tap each, in place of “You” and the one bot', () => {
  expect(family().table.seats).toEqual([{ name: 'Dad' }, { name: 'Leo' }, MIA]);
});

test('a bot that was chosen stays, and a seventh player finds no seat', () => {
  const draft = new Draft(
    { ...FIRST, seats: [{ name: 'Dad' }, { name: '', bot: 'easy' }] },
    PEOPLE,
  );
  for (const level of ['easy', 'keen']) draft.toggleBot(level);
  draft.addPerson(MIA);
  for (const level of ['easy', 'normal', 'sharp', 'hard']) draft.toggleBot(level);
  expect(draft.addPerson({ name: 'Leo' })).toBeUndefined();
  expect(namesAt(draft)).toEqual(['Dad', 'Mia', 'keen', 'easy', 'normal', 'sharp']);
});

test('a remembered name that is typed brings its portrait and help, and a longer name does not', () => {
  const draft = new Draft(FIRST, PEOPLE);
  draft.setName(0, 'mia');
  expect(draft.seats[0]).toEqual({ ...MIA, name: 'mia' });
  draft.setName(0, 'miah');
  expect(draft.seats[0]).toEqual({ name: 'miah' });
});

test('a table between phones gets a seat for a guest, even if it is full of bots', () => {
  const draft = new Draft({
    ...FIRST,
    seats: seats('', 'easy', 'normal', 'keen', 'sharp', 'hard'),
  });
  draft.setOnPhones(true);
  expect(namesAt(draft)).toEqual(['', '', 'easy', 'normal', 'keen', 'sharp']);
});

test.each([
  ['bots alone', (draft) => [draft.toggleBot('easy'), draft.unseat(0)]],
  ['one player', (draft) => draft.toggleBot('normal')],
  ['a target of 1000', (draft) => (draft.typedTarget = '1000')],
  ['no hands', (draft) => (draft.typedHands = '0')],
])('there is no table of %s', (_, change) => {
  const draft = new Draft(FIRST);
  expect(draft.matches(FIRST)).toBe(true);
  change(draft);
  expect([draft.table, draft.matches(FIRST)]).toEqual([undefined, false]);
});

test.each(PRESETS)('the preset %s is known again, until one of its rules is changed', (preset) => {
  const draft = new Draft(FIRST);
  draft.setPreset(preset);
  expect(new Draft(draft.table).preset).toBe(preset);
  draft.rules = { ...draft.rules, kingsOut: true };
  expect(draft.preset).toBeUndefined();
});

test.each([{}, { kingsOut: true }])(
  'With children helps whoever is added later unless it is switched off, and Standard takes that away, another day too: %j',
  (rules) => {
    const draft = family();
    draft.setPreset('children');
    draft.rules = { ...draft.rules, ...rules };
    draft.setHelped(0, false);
    draft.setName(draft.addPerson(), 'Zoe');
    expect(helpedAt(draft)).toEqual(['Leo', 'Mia', 'Zoe']);
    const later = new Draft(
      draft.table,
      draft.profiles.reduce((all, one) => all.with(one), PEOPLE),
    );
    expect(helpedAt(later)).toEqual(['Leo', 'Mia', 'Zoe']);
    later.setPreset('standard');
    expect(helpedAt(later)).toEqual(['Mia']);
    later.setPreset('children');
    expect(helpedAt(later)).toEqual(['Leo', 'Mia', 'Zoe']);
  },
);

test.each([
  [{}, ['easy', 'normal', 'keen', 'sharp'], 5],
  [{ mustPlay: true }, ['easy', 'normal', 'keen'], 3],
])('under %j the ladder is %j, and Hazel has %i stars', (rules, ladder, stars) =>
  expect([ladderOf(rules), starsOf('hard', rules)]).toEqual([ladder, stars]),
);

test.each(['setPreset', 'setScoring'])(
  'a target that was chosen outlasts Chips, by %s',
  (choose) => {
    const draft = new Draft(nextSetup({}));
    draft.setTarget(50);
    draft[choose]('chips');
    expect([draft.target, draft.preset]).toEqual([50, 'chips']);
  },
);

test.each([
  ['Sharp', [{}, { bot: 'sharp' }], {}],
  ['Keen under Must play', [{}, { bot: 'keen' }], { mustPlay: true }],
  ['a table of several people', [{}, {}, { bot: 'easy' }], {}],
])('there is no step up from %s', (_, seats, rules) =>
  expect(stepUp({ seats, ...rules })).toBeUndefined(),
);

test('the next opponent up takes the strongest bot’s seat', () => {
  const next = (...levels) => stepUp({ ...FIRST, seats: seats(...levels) })?.table.seats;
  expect(next('easy', '', 'keen')).toEqual(seats('easy', '', 'sharp'));
  expect([next('', 'hard'), next('', '')]).toEqual([undefined, undefined]);
});
