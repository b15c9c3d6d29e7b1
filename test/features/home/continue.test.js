// Which game Home's Continue leads to.
import { expect, test, vi } from 'vitest';
import { home } from '../../../src/features/home/index.ts';
import { Words } from '../../../src/i18n/words.ts';
import { startController } from '../../support/controller.js';
import { GAMES } from '../../support/games.js';
import { SLIPPED } from '../../support/solitaire-games.js';

const words = new Words();
const entryOf = async ({ controller }) =>
  (await home.home({ controller, words, games: GAMES, faults: { caught: expect.unreachable } }))[0];

async function playing(deal) {
  const player = await startController();
  await player.controller.open('solitaire', deal);
  player.controller.session.play('d');
  return player;
}

test.each([
  ['a new deal', (controller) => controller.newDeal()],
  [
    'two more deals',
    (controller) => controller.open('solitaire', 9).then(() => controller.newDeal()),
  ],
  ['the other game', (controller) => controller.open('family', 2)],
])('after a look at %s and a reload, it is the game last played', async (_, look) => {
  const before = await playing(4);
  await look(before.controller);
  const { game } = before.controller.session.details;
  await before.leave();
  const after = await startController({ store: before.store });
  await after.controller.open(game);
  await (await entryOf(after)).run();
  expect(after.controller.session.record).toMatchObject({ deal: 4, moves: 'd' });
});

test('it is a match once a person has moved in it, and not while only a bot has', async () => {
  const player = await playing(4);
  await player.controller.open('family', 1);
  const { session } = player.controller;
  await vi.waitFor(() => expect(session.log.moves).toContain('p'), 20_000);
  expect((await entryOf(player)).note).toMatch('Solitaire, deal 4');
  session.play('d');
  expect((await entryOf(player)).note).toMatch('Family game, deal 1');
});

test('a game whose code does not load is left out in silence, since a notice would redraw Home', async () => {
  const { controller } = await playing(4);
  await controller.newDeal();
  const caught = vi.fn();
  vi.spyOn(controller, 'preview').mockRejectedValue(new Error('No code'));
  expect(await home.home({ controller, words, games: GAMES, faults: { caught } })).toEqual([]);
  expect([controller.preview.mock.calls.length, caught.mock.calls.length]).toEqual([1, 0]);
});

test('it does not go back past a game that has ended', async () => {
  const player = await playing(9);
  const { controller } = player;
  await controller.open('solitaire', SLIPPED.deal);
  for (const move of SLIPPED.moves) controller.session.play(move);
  await vi.waitFor(() => expect(controller.session.details.over).toBe(true), 20_000);
  await controller.open('solitaire', 5);
  await controller.saves.store.settled;
  expect(await entryOf(player)).toBeUndefined();
});
