import { expect, test } from 'vitest';
import { Draft, PRESETS, kindOf } from '../../../../src/games/family/play/draft.ts';
import { nextSetup, stepUp } from '../../../../src/games/family/play/next-setup.ts';
import { seats } from '../../../support/records.js';

const FIRST = nextSetup({});

test('names outlast a smaller table, and a bot never takes one over', () => {
  const draft = new Draft(FIRST);
  draft.players = 4;
  draft.setKind(3, 'person');
  draft.setName(3, 'Di');
  draft.players = 2;
  expect(draft.table.seats).toHaveLength(2);
  draft.players = 4;
  draft.setKind(3, 'keen');
  expect(draft.table.seats[3]).toEqual({ name: '', bot: 'keen' });
  draft.setKind(3, 'person');
  expect(draft.table.seats[3]).toEqual({ name: 'Di' });
});

test.each([
  ['bots alone', (draft) => draft.setKind(0, 'easy')],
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

test('With children helps every person, unless the players have said who', () => {
  const draft = new Draft({ ...FIRST, seats: seats('', '', 'easy') });
  const helpedUnder = (preset) => {
    draft.setPreset(preset);
    return draft.seats.flatMap(({ helped }, seat) => (helped ? [seat] : []));
  };
  expect(['children', 'standard'].map(helpedUnder)).toEqual([[0, 1], []]);
  draft.setKind(1, 'helped');
  expect(['children', 'standard'].map(helpedUnder)).toEqual([[1], [1]]);
});

test('With children helps a person who is added later, and Standard takes that away, another day too', () => {
  const draft = new Draft(nextSetup({}));
  draft.setPreset('children');
  draft.players = 3;
  for (const seat of [1, 2]) draft.setKind(seat, 'person');
  draft.setKind(0, 'person');
  expect(draft.seats.map(kindOf)).toEqual(['person', 'helped', 'helped']);
  const later = new Draft(draft.table);
  later.setPreset('standard');
  expect(later.seats.map(kindOf)).toEqual(['person', 'person', 'person']);
});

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
