import { describe, expect, test } from 'vitest';
import { deckOf } from '../../../../src/core/shuffle.ts';
import { familyAttributes } from '../../../../src/games/family/attributes.ts';
import { nextSetup, suitsHost } from '../../../../src/games/family/play/next-setup.ts';
import { viewFor } from '../../../../src/games/family/rules/match-view.ts';
import { Match, handsOf } from '../../../../src/games/family/rules/match.ts';
import { STANDARD_RULES, dealFamily, isKing } from '../../../../src/games/family/rules/rules.ts';
import { handPoints, sum } from '../../../../src/games/family/rules/scoring.ts';
import { after, position, textOf } from '../../../support/family-games.js';
import { familyGame, seats } from '../../../support/records.js';

const refusal = (log, move) => log.play(move).refused;
const ended = (record) => [...handsOf(record)].at(-1).after(record.moves.split(' '));

test('six players get seven cards each, and leave a stock of six', () => {
  const { hands, stock } = dealFamily(1, 6);
  expect([...hands, stock].map(({ length }) => length)).toEqual([7, 7, 7, 7, 7, 7, 6]);
});

describe('Must play', () => {
  const rules = { mustPlay: true };

  test.each([
    ['builds', { n: '8S' }, '7Hn'],
    ['has an empty side', { n: '' }, '7Hn'],
  ])('a turn cannot end while a card %s', (_, piles, play) => {
    const log = position({ hands: ['7H 2C', '3C'], piles, rules });
    expect(refusal(log, 'p')).toBe('mustPlayCard');
    expect(refusal(after(log, play), 'p')).toBeUndefined();
  });

  test('moving a pile stays optional, but the side that it frees must be filled', () => {
    const log = position({ hands: ['2C 4C', '3C'], piles: { n: '8S', w: '7H' }, rules });
    expect([refusal(log, 'p'), refusal(after(log, 'wn'), 'p')]).toEqual([
      undefined,
      'mustPlayCard',
    ]);
  });

  test('with Draw at the end, it holds up the draw, and the card drawn waits', () => {
    const table = { hands: ['7H 2C', '3C'], piles: { n: '8S' }, stock: 'KD' };
    const log = position({ ...table, rules: { ...rules, drawAtEnd: true } });
    expect(refusal(log, 'd')).toBe('mustPlayCard');
    expect(textOf(after(log, '7Hn d p').state.hands[0])).toBe('2C KD');
  });
});

test('Kings out sends each King to the first empty corner, and deals its side again', () => {
  const rules = { ...STANDARD_RULES, kingsOut: true };
  let deal = 0;
  let cards;
  // North is a King, and so is the card that replaces it; East is one too.
  do cards = deckOf(++deal).slice(14);
  while (cards.slice(0, 7).map(isKing).map(Number).join('') !== '1010100');
  const { piles, stock } = dealFamily(deal, 2, rules);
  const [north, west, east, south, second, third, fourth, ...rest] = cards;
  expect(piles).toEqual({
    ...{ 1: [north], 2: [second], 3: [east], 4: [] },
    ...{ n: [third], w: [west], e: [fourth], s: [south] },
  });
  expect(stock).toEqual(rest.reverse());
});

test('at face value a card costs its number, and a court card 10', () => {
  const table = { hands: ['7H', 'AC 2C 9D TD JD QD KD'], piles: { n: '8S' } };
  const log = after(position({ ...table, rules: { scoring: 'face-value' } }), '7Hn');
  expect(handPoints(log.state)).toEqual([0, 52]);
});

test('with chips, whoever goes out takes the antes, the fees, the fines and a price for each card', () => {
  const table = { hands: ['6S', 'KD 2C', '3C 4C'], piles: { n: '8S', w: '7H' }, stock: '' };
  const log = position({ ...table, rules: { scoring: 'chips', kingsFirst: true } });
  // Moving a pile lays no card, so that turn costs a chip too.
  const { state } = after(log, 'wn p p 3Cw p 6Sn');
  const [second, third] = [1 + 1 + 3 + 10 + 1, 1 + 1];
  expect([state.fees, handPoints(state)]).toEqual([
    [1, 1, 0],
    [-second - third, second, third],
  ]);
});

describe('a match', () => {
  test('for chips ends with the hand after which someone has none, and the biggest stack wins', () => {
    const table = { scoring: 'chips', target: 20, seats: seats('', '', '', '', '', '') };
    const { finished, totals, winners } = ended(familyGame(3, table));
    const broke = finished.map((hand) => hand.totals.some((lost) => lost >= 20));
    expect(broke).toEqual(finished.map((_, hand) => hand === finished.length - 1));
    expect([finished.length > 1, sum(totals)]).toEqual([true, 0]);
    expect(totals[winners[0]]).toBe(Math.min(...totals));
  });

  test.each([1, 999])('of four hands has four, with a target of %i', (target) => {
    const { finished, totals, winners } = ended(familyGame(3, { target, handCount: 4 }));
    expect([finished.length, totals[winners[0]]]).toEqual([4, Math.min(...totals)]);
  });

  test('with open hands shows every hand, and no card of the stock', () => {
    const { table } = familyGame(3, { openHands: true, seats: seats('', 'easy', '') });
    const faceDown = viewFor(Match.deal(table, 3), 0)
      .scene.piles.filter(({ cards }) => cards.some(({ face }) => face === undefined))
      .map(({ name }) => name);
    expect(faceDown).toEqual(['d']);
  });
});

describe('the attributes', () => {
  function read(attributes) {
    const refused = [];
    const element = { getAttribute: (name) => attributes[name] ?? null };
    const settings = familyAttributes.read({ element, refuse: (name) => refused.push(name) });
    return { settings, refused, table: nextSetup(settings) };
  }

  test('take each level as a bot, alone or after a name', () => {
    expect(read({ seats: 'keen, Sharp, Kit:keen, :sharp, hard, person' }).table.seats).toEqual([
      ...[
        { name: '', bot: 'keen' },
        { name: '', bot: 'sharp' },
        { name: 'Kit', bot: 'keen' },
      ],
      ...[{ name: '', bot: 'sharp' }, { name: '', bot: 'hard' }, { name: '' }],
    ]);
  });

  test('set the rules, and offer 100 at face value', () => {
    const rules = 'must-play,kings-out open-hands face-value';
    expect(read({ rules, hands: '5' }).table).toMatchObject({
      ...{ mustPlay: true, kingsOut: true, openHands: true },
      ...{ scoring: 'face-value', target: 100, handCount: 5 },
    });
    expect(read({ rules, target: '30' }).table.target).toBe(30);
  });

  test.each([
    ['rules', 'chips face-value'],
    ['hands', '0'],
    ['hands', '100'],
    ['seats', 'a,b,c,d,e,f,g'],
  ])('refuse %s="%s"', (name, value) => {
    expect(read({ [name]: value }).refused).toEqual([name]);
  });

  test('accept a saved match only if its rules are those asked for', () => {
    const { table } = familyGame(3, { target: 25 });
    const asked = [{ rules: 'standard', target: '25' }, { rules: 'chips' }, { hands: '2' }];
    expect(asked.map((one) => suitsHost(table, read(one).settings))).toEqual([true, false, false]);
  });
});
