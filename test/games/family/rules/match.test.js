import { expect, test } from 'vitest';
import { cardText } from '../../../../src/core/cards.ts';
import { viewFor } from '../../../../src/games/family/rules/match-view.ts';
import { Match, handsOf } from '../../../../src/games/family/rules/match.ts';
import { familyGame, seats } from '../../../support/records.js';

const record = familyGame(7, { target: 25, seats: seats('', 'easy', '') });

test('a play is refused from any seat but the one on turn', () => {
  const match = Match.deal(record.table, 7);
  const refused = [0, 1, 2].map((seat) => match.play(seat, 'd').refused);
  expect(refused).toEqual(Array(3).fill('notYourTurn').with(match.log.state.seat, undefined));
});

test('the totals are the sums of the hands’ points', () => {
  const ended = [...handsOf(record)].at(-1).after(record.moves.split(' '));
  const sum = (seat) => ended.finished.reduce((total, { points }) => total + points[seat], 0);
  expect(ended.finished.length).toBeGreaterThan(1);
  expect(ended.totals).toEqual([0, 1, 2].map(sum));
});

test('a seat’s view is the same wherever the cards that it cannot see may lie', () => {
  const dealt = Match.deal(record.table, 7);
  const line = record.hands[0].moves.split(' ');
  // A face-down card's id is its place in the deal, which tells nothing without the deal's number.
  const seen = (match, seat) =>
    JSON.stringify(viewFor(match, seat), (key, value) => (key === 'id' ? undefined : value));
  let compared = 0;
  for (let count = 0; count < line.length; count++) {
    const match = dealt.after(line.slice(0, count));
    const { log } = match;
    const { hands, stock } = log.state;
    if (!stock.length) break;
    const swapped = {
      ...log.state,
      hands: hands.with(1, hands[1].with(-1, stock[0])),
      stock: stock.with(0, hands[1].at(-1)),
    };
    const other = match.withLog(new log.constructor(log.rules, { ...log.step, state: swapped }));
    for (const seat of [0, 2, undefined]) expect(seen(other, seat)).toBe(seen(match, seat));
    expect(seen(other, 1)).toContain(cardText(stock[0]));
    compared++;
  }
  expect(compared).toBeGreaterThan(20);
});
