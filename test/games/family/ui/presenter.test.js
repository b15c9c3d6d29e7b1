// What a player at one device is shown, and what their taps do.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { KING, cardText, parseCard } from '../../../../src/core/cards.ts';
import { blankRecord } from '../../../../src/core/record.ts';
import { sourceOf } from '../../../../src/core/rules.ts';
import { suitsHost } from '../../../../src/games/family/play/next-setup.ts';
import { FamilySession } from '../../../../src/games/family/play/session.ts';
import { help } from '../../../../src/games/family/ui/help.ts';
import { FamilyPresenter } from '../../../../src/games/family/ui/presenter.ts';
import { SIDES, fitsOn, isHandOver, isPlay } from '../../../../src/games/family/rules/rules.ts';
import { rankCost } from '../../../../src/games/family/rules/scoring.ts';
import { seatView } from '../../../../src/games/family/rules/view.ts';
import { Words } from '../../../../src/i18n/words.ts';
import { Saves } from '../../../../src/storage/saves.ts';
import { memoryStore } from '../../../../src/storage/store.ts';
import { botOf } from '../../../../src/tools/players/family.ts';
import { Announcer } from '../../../../src/ui/services/announcer.ts';
import { DECK, after, position } from '../../../support/family-games.js';
import { soaked } from '../../../support/soak.js';
import { localSearcher } from '../../../support/solitaire-session.js';

const words = new Words();
const [ANN, BOB, CHILD] = [{ name: 'Ann' }, { name: 'Bob' }, { name: 'Mia', helped: true }];
const BOT = { name: '', bot: 'normal' };

// The score sheet is then no more than the fields that it was made with.
beforeEach(() => void vi.stubGlobal('document', { createElement: () => ({}) }));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A table on which seat 0 begins, or that stands at a position written as text. */
function sit(seats, { at, settings, deal = 3, ...rules } = {}) {
  const table = { seats, target: 25, kingsFirst: false, drawAtEnd: false, ...rules };
  const services = { searcher: localSearcher(), pace: () => 0, failed: expect.unreachable };
  const session = new FamilySession(
    { ...blankRecord(deal), game: 'family', table, hands: [] },
    services,
  );
  if (at) session.moveTo(position({ ...at, rules }), 'deal');
  const announcer = new Announcer(words, () => {});
  const presenter = new FamilyPresenter(session, {
    ...{ words, announcer, screen: { redraw() {}, shake() {} } },
    dialogs: { offer() {} },
    controller: { saves: new Saves(memoryStore(), [], { working() {} }) },
    faults: { caught: expect.unreachable },
    results: { additions: async () => [] },
    preferences: { values: { familyToured: true, ...settings }, pace: () => 0 },
  });
  session.setPresence('visible');
  return {
    ...{ session, presenter, announcer },
    tap: (...piles) => piles.forEach((from) => presenter.input.attempt({ from })),
    said: ({ text, detail = '' } = presenter.remark ?? presenter.prompt) =>
      words.spoken(`${text} ${detail}`).trim(),
    labelOf: (pile) =>
      presenter.describe(presenter.scene.piles.find(({ name }) => name === pile)).label,
  };
}

describe('a hint', () => {
  test.each([{}, { kingsFirst: true, drawAtEnd: true }, { scoring: 'chips', mustPlay: true }])(
    'is Sharp’s move, has a reason, and is never fined or refused: %j',
    async (rules) => {
      const { session, presenter } = sit([ANN, BOB], { ...rules, openHands: true });
      for (let planned = []; !session.handOver;) {
        if (!planned.length)
          planned = botOf('sharp')(seatView(session.log, session.match.standing));
        const sharp = planned.shift();
        const { move } = await presenter.hint();
        expect(move).toBe(sharp);
        if (move.length > 1) {
          expect(presenter.remark.detail).toMatch(/^[^{}]+\.$/);
          expect(presenter.marks.hint).toBe(move);
        }
        expect(session.play(move)).toBeUndefined();
      }
      expect(session.view.fines).toEqual([0, 0]);
    },
  );

  test.each([
    ['7H 6S', { n: '8S' }, 'You can play all your cards this turn.'],
    ['KD 3C 5C', {}, 'A King left in your hand costs 10.'],
    ['9C 9S 5C 5S', { n: '8S', w: '7H' }, /That frees a side for \d of/],
  ])('with %s says why', async (hand, piles, reason) => {
    const { presenter, said } = sit([ANN, BOT], { at: { hands: [hand, '2C'], piles } });
    await presenter.hint();
    expect(said()).toMatch(reason);
  });

  const cardNamed = (name) => DECK.find((card) => words.cardName(card) === name);
  /** By the English of each reason, whether it holds before and after the hinted move. */
  const CLAIMS = [
    [/^You can play all your cards/, ({ plan }, log) => isHandOver(after(log, plan).state)],
    [/^(.+) can then go on it/, ({ card, to, next }) => !next.play(cardText(card) + to).refused],
    [
      /^That frees a side for (.+)\./,
      ({ card, from, plan }) => plan.includes(cardText(card) + from),
    ],
    [/^That frees a side\./, ({ from, next }) => !next.state.piles[from].length],
    [
      /^The (.+) pile can then move/,
      ({ card, to, next }) =>
        SIDES.some((side) => next.state.piles[side][0] === card && !next.play(side + to).refused),
    ],
    [/^A King kept past/, (_, { state }) => state.rules.kingsFirst && state.rules.scored],
    [
      /^A King left in your hand costs 10/,
      (_, { state }) => rankCost(KING, state.rules.scoring) === 10,
    ],
    [/^Otherwise the next player/, ({ to }, { state }) => !state.piles[to].length],
    [
      /^Nobody (?:can play on an Ace|else has a card)/,
      ({ from }, { state }) =>
        ![...state.stock, ...state.hands.filter((_, seat) => seat !== state.seat).flat()].some(
          (card) => fitsOn(card, parseCard(from)),
        ),
    ],
    [
      /^A turn with no card played/,
      (_, { state }) => state.rules.scoring === 'chips' && !state.laid,
    ],
    [
      /^It fits, so you may not keep it/,
      (_, log) => ['d', 'p'].every((move) => log.play(move).refused),
    ],
    [
      /^That leaves you (\d+)/,
      ({ name, next }) => next.state.hands[next.state.seat].length === Number(name),
    ],
  ];

  test('gives only true reasons, and keeps to its plan, under all house rules', async () => {
    const heard = new Set();
    for (let deal = 1; deal <= soaked(16); deal++) {
      const [kingsFirst, drawAtEnd, mustPlay, kingsOut] = [1, 2, 4, 8].map(
        (bit) => (deal & bit) > 0,
      );
      const scoring = ['standard', 'face-value', 'chips'][deal % 3];
      const rules = {
        kingsFirst,
        drawAtEnd,
        mustPlay,
        kingsOut,
        scoring,
        target: deal % 5 ? 25 : 0,
      };
      const { session, presenter } = sit([ANN, BOB], { deal, ...rules, openHands: true });
      for (let planned = []; !session.handOver; session.play(planned.shift())) {
        const { log } = session;
        const plan = await session.hint();
        if (planned.length) expect(plan).toEqual(planned);
        planned = [...plan];
        if (!isPlay(plan[0])) continue;
        await presenter.hint();
        const reason = words.spoken(presenter.remark.detail);
        const [pattern, holds] = CLAIMS.find(([one]) => one.test(reason));
        const [, name] = pattern.exec(reason);
        const facts = {
          plan,
          name,
          card: cardNamed(name),
          from: sourceOf(plan[0]),
          to: plan[0].at(-1),
        };
        expect(
          holds({ ...facts, next: log.play(plan[0]) }, log),
          `${deal}: ${log.moves} ${reason}`,
        ).toBe(true);
        heard.add(pattern);
      }
    }
    expect(heard.size).toBeGreaterThanOrEqual(CLAIMS.length - 1);
  });

  test('to hold back marks what is held, and calls a pile a pile', async () => {
    const at = { hands: ['2C 2S', '3C'], piles: { n: '8S', w: '7H' } };
    const { session, presenter, said } = sit([ANN, BOT], { at });
    session.hint = async () => ['p'];
    await presenter.hint();
    expect(said()).toContain('The 7 of hearts pile can move');
    expect(presenter.marks).toMatchObject({ playable: ['w'], recent: ['n'] });
  });

  test('shows someone who is helped a play, where Sharp would hold back', async () => {
    const at = { hands: ['7H 2C 2S', '6S 4D'], piles: { n: '8S' } };
    const hints = [ANN, CHILD].map((seat) => sit([seat, BOT], { at }).presenter.hint());
    expect((await Promise.all(hints)).map(({ move }) => move)).toEqual(['p', '7Hn']);
  });

  test('is offered only to someone on turn whose hand is on show', () => {
    const { session, presenter } = sit([ANN, BOB], {
      at: { hands: ['7H', '2C'], piles: { n: '8S' } },
    });
    const offered = [() => {}, () => session.claimTurn(), () => session.play('7Hn')].map((step) => {
      step();
      return presenter.canHint;
    });
    expect(offered).toEqual([false, true, false]);
  });
});

describe('with children', () => {
  test('only the seat that is helped has its plays lit, and a nudge for its King', () => {
    const at = { hands: ['KD 5H 2C', 'KC 5D'], piles: { n: '8S', w: '7H 6S' }, stock: '' };
    const { session, presenter, said } = sit([CHILD, ANN], { at, openHands: true });
    expect(new Set(presenter.marks.playable)).toEqual(new Set(['w', 'KD', '5H']));
    expect(presenter.marks.hint).toBe('KD1');
    expect(said()).toContain('King of diamonds goes in a corner');
    session.play('p');
    expect([presenter.cover, presenter.marks.playable, presenter.marks.hint]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(said()).not.toContain('King');
  });

  // North can itself move onto East, which a second tap must not set off.
  const at = { hands: ['7H 2C 2S', '3C'], piles: { n: '8S', w: '8C', e: '9D' } };
  test.each([
    ['7H n', ['7Hn']],
    ['7H w', ['7Hw']],
    ['2C n', []],
    ['7H n n', ['7Hn', 'ne']],
  ])('the taps %s play %j', (taps, moves) => {
    const { session, tap } = sit([ANN, BOT], { at });
    tap(...taps.split(' '));
    expect(session.log.moves).toEqual(moves);
  });

  test('a tap on a pile after a pause moves that pile', () => {
    vi.useFakeTimers();
    const { session, tap } = sit([CHILD, BOT], { at });
    tap('7H');
    vi.advanceTimersByTime(5000);
    tap('n');
    expect(session.log.moves).toEqual(['7Hn', 'ne']);
  });
});

describe('pace', () => {
  const at = { hands: ['2C 2S', '3C 3S'], piles: { n: '8S' }, stock: '9C 7H 5C 5S', drawn: false };
  async function settled(seats, options) {
    vi.useFakeTimers();
    const table = sit(seats, { at, ...options });
    await vi.runAllTimersAsync();
    return table;
  }
  const settings = { autoDraw: true, autoEnd: true };

  test.each([
    [{ autoDraw: true }, false, 'd'],
    [{ autoEnd: true }, false, ''],
    [settings, false, 'd p d p d'],
    [settings, true, 'd p d p d p d p'],
  ])(
    'with %j, and Draw at the end %s, the moves "%s" take no tap',
    async (settings, drawAtEnd, moves) => {
      const { session, presenter } = await settled([ANN, BOB], { settings, drawAtEnd });
      expect(session.log.moves.join(' ')).toBe(moves);
      expect(presenter.cover.text).toBe('Pass the device to Ann');
    },
  );

  test('undo goes back past the moves made for a player, and they are not made again', async () => {
    const { session } = await settled([ANN, BOT], { settings, at: { ...at, stock: '6C 9S 7H' } });
    session.play('7Hn');
    await vi.runAllTimersAsync();
    expect(session.log.moves.slice(0, 4)).toEqual(['d', '7Hn', 'p', 'd']);
    session.undo();
    await vi.runAllTimersAsync();
    expect(session.log.moves).toEqual(['d']);
  });

  test('each pile says who changed it, until the player has played', () => {
    const at = { hands: ['5C 2S', '5H 9C 3C', '8D 3S'], piles: { n: '8S', w: '7H 6S' }, stock: '' };
    const { session, labelOf } = sit([ANN, BOB, { name: 'Cy' }], { at, openHands: true });
    for (const move of 'p wn 5Hn 9Cw p 8Dw p'.split(' '))
      expect(session.play(move)).toBeUndefined();
    expect(labelOf('n')).toContain('3 new cards from Bob');
    expect(labelOf('w')).toContain('2 new cards from Bob and Cy');
    expect(labelOf('e')).not.toContain('from');
    session.play('p');
    expect(labelOf('n')).not.toContain('from');
  });
});

test('with Draw at the end, a stray tap on the stock costs no play, and one undo gives the turn back', async () => {
  const at = { hands: ['7H 2C', '3C 3S'], piles: { n: '8S' }, stock: '5C 5S' };
  const { session, presenter, tap, said } = sit([ANN, BOT], { at, drawAtEnd: true });
  tap('d');
  expect([session.log.moves, said()]).toEqual([[], expect.stringContaining('You can still play')]);
  tap('d');
  await vi.waitUntil(() => session.personToMove, { interval: 1 });
  expect(session.log.moves).toEqual(['d', 'p', 'd', 'p']);
  presenter.input.undo();
  expect([session.log.moves, session.scene.moves.map(sourceOf)]).toEqual([[], ['7H', 'd']]);
});

test('a hand is put away with the page, and so is all that was said of it', async () => {
  const at = { hands: ['KD 5C', '3C'], piles: {} };
  const { session, presenter, announcer, said } = sit([ANN, BOB], { at });
  session.claimTurn();
  await presenter.hint();
  const shown = () => {
    const faces = presenter.scene.piles.flatMap(({ cards }) => cards.map(({ face }) => face));
    const told = [said(), JSON.stringify(announcer.log)].map((text) => text.includes('King of'));
    return [faces.includes(parseCard('KD')), ...told];
  };
  expect(shown()).toEqual([true, true, true]);
  session.setPresence('hidden');
  expect(shown()).toEqual([false, false, false]);
  session.setPresence('visible');
  expect(presenter.cover.text).toBe('Pass the device to Ann');
});

test('a tap on the stock by an onlooker is refused', () => {
  const { session, tap, said } = sit([BOT, ANN, BOB], { at: { hands: ['2C', '2S', '3C'] } });
  tap('d');
  expect(said()).toBe('Wait for your turn.');
  session.setPresence('away');
});

test('the stacks and the pot add up as a hand is played', () => {
  const at = { hands: ['2C', '2S'], stock: '' };
  const { session, labelOf } = sit([ANN, BOB], { at, scoring: 'chips', target: 10 });
  session.play('p');
  expect(['seat0', 'seat1', 'd'].map((pile) => /(\d+) chips/.exec(labelOf(pile))[1])).toEqual([
    '8',
    '9',
    '3',
  ]);
});

test('a seat is renamed during a match, which its host page still knows', () => {
  const { session, labelOf } = sit([ANN, BOT], { at: { hands: ['2C', '2S'] } });
  expect(labelOf('seat1')).toMatch(/^Bruno, Normal bot:/);
  session.rename([{ name: 'Anna', helped: true }, { name: 'Max' }]);
  expect([labelOf('seat0'), labelOf('seat1')].join()).toMatch(/^Anna:.*Max, Normal bot:/);
  const { table } = session.record;
  expect(table.seats[0]).toMatchObject({ name: 'Anna', helped: true });
  const asked = [ANN, BOB].map((seat) => suitsHost(table, { askedSetup: { seats: [seat, BOT] } }));
  expect(asked).toEqual([true, false]);
});

test('a newcomer is always told what to do, and has a tip only when it applies', () => {
  const told = (hands, piles) =>
    sit([ANN, BOT], {
      at: { hands: [hands, '2C'], piles },
      settings: { familyToured: false },
    }).said();
  expect(told('5H', { n: '9S' })).toBe('Your turn.  Nothing to play.');
  expect(told('8H 2S', { n: '9S' })).toMatch(
    /^Your turn. Play, or end your turn.\s+Play one lower/,
  );
  expect(told('KH 2S', {})).toMatch(/Kings start corners/);
  expect(told('4H 2S', { n: '' })).toMatch(/Any card fills an empty side/);
});

test('a lit pile does what it is lit for, after a tap on a card that would fit it too', () => {
  const at = { hands: ['QH 2S', '2C'], piles: { 1: 'KC', n: 'KS' } };
  const { session, tap } = sit([CHILD, BOT], { at });
  tap('QH', 'n');
  expect(session.log.moves).toEqual(['QH1', 'n2']);
});

test('under Must play, End turn looks unavailable while a card fits, and says why', () => {
  const { presenter, said } = sit([ANN, BOT], {
    at: { hands: ['8H 2S', '2C'], piles: { n: '9S' } },
    mustPlay: true,
  });
  expect(presenter.primary.disabled).toBe(true);
  presenter.primary.explain();
  expect(said()).toBe('You have a card to play first.');
});

test('with Draw for me, the account of the bot’s turn stays until the player moves', async () => {
  const { session, said } = sit([ANN, BOT], { settings: { autoDraw: true } });
  await vi.waitUntil(() => session.log.state.drawn, { interval: 1 });
  session.play('p');
  await vi.waitUntil(() => session.log.state.turn === 2 && session.log.state.drawn, {
    interval: 1,
  });
  expect(said()).toMatch(/You drew.*Bruno played/);
});

test('help describes the rules in force', () => {
  const { record } = sit([ANN, BOB], { scoring: 'chips', target: 40, drawAtEnd: true }).session;
  const [inForce, ...rest] = help(words, record);
  expect(inForce.items).toEqual([
    expect.stringMatching(/^Chips/),
    expect.stringMatching(/^Draw at/),
  ]);
  const text = rest.flatMap(({ paragraphs = [] }) => paragraphs).join(' ');
  expect(text).toMatch(/then draw one card.*starts with 40 chips.*biggest stack/);
  expect(text).not.toMatch(/points/);
});
