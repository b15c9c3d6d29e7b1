import { expect, test } from 'vitest';
import { blankRecord } from '../../../../src/core/record.ts';
import { complete } from '../../../../src/core/task.ts';
import { People } from '../../../../src/games/family/play/people.ts';
import { familyHistory } from '../../../../src/games/family/ui/history.ts';
import { Words } from '../../../../src/i18n/words.ts';
import { familyHand } from '../../../support/host.js';

test('an earlier match is listed under the names that its people have now', () => {
  const table = { seats: [{ name: 'Ella' }, { name: 'Tom' }], target: 0 };
  const record = {
    ...blankRecord(1),
    started: 1,
    table,
    hands: [],
    moves: familyHand(1),
    over: true,
    result: { status: 'won' },
  };
  const people = new People().with({ name: 'Ella' }).with({ name: 'Ellie' }, 'Ella').all;
  const services = { words: new Words(), preferences: { values: { people } } };
  expect(complete(familyHistory.standings(record, services)).score).toMatch(/Ellie.*Tom/);
});
