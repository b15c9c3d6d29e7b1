import { readFile } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { FIRST_DEALS } from '../../src/games/solitaire/play/deals.ts';
import { listedDeals } from '../../src/games/solitaire/rules/deal-list.ts';
import { startController } from '../support/controller.js';
import { familyGame, seats } from '../support/records.js';

const LIST = await readFile(new URL('../../src/games/solitaire/deals.bin', import.meta.url));

test('every change is saved, and a reload resumes it with its undo history', async () => {
  const first = await startController();
  await first.controller.open('solitaire', 1);
  for (const move of ['cn', 'd']) first.controller.session.play(move);
  first.controller.session.undo();
  await first.leave();

  const { controller } = await startController(first);
  await controller.open('solitaire');
  expect(controller.session.record).toMatchObject({ deal: 1, moves: 'cn', undone: 'd' });
});

test('a played game that is displaced is kept, and an unplayed one is not', async () => {
  const { controller, told } = await startController();
  await controller.open('solitaire', 1);
  controller.session.play('d');
  await controller.open('solitaire', 2);
  const { record } = told('kept').at(-1);
  await controller.resume(record);
  expect(controller.session.record).toMatchObject({ deal: 1, moves: 'd' });
  expect((await controller.saves.games('solitaire')).map(({ deal }) => deal)).toEqual([1]);
});

test('of several requests, the last stands', async () => {
  const { controller } = await startController();
  for (const [game, deal] of [
    ['family', 3],
    ['solitaire', 4],
    ['family', 5],
  ])
    controller.open(game, deal);
  await controller.idle;
  expect(controller.session.details).toMatchObject({ game: 'family', deal: 5 });
  controller.setPresence('away');
});

test('a match in a later hand resumes by its first deal’s number, or by this hand’s', async () => {
  const match = {
    ...familyGame(1, { target: 25, seats: seats('', '') }),
    moves: '',
    result: undefined,
  };
  const first = await startController();
  await first.controller.restore(match);
  await first.leave();
  for (const deal of [1, match.deal]) {
    const { controller } = await startController(first);
    await controller.open('family', deal);
    expect(controller.session.details).toMatchObject({ id: match.id, hands: match.hands });
  }
});

test('a deal by number does not wait for the list, and gets its grade when that comes', async () => {
  let arrive;
  const loadDealList = () => new Promise((resolve) => (arrive = resolve));
  const { controller } = await startController({ loadDealList });
  await controller.open('solitaire', FIRST_DEALS[0]);
  expect(controller.session.record).not.toHaveProperty('grade');
  arrive(LIST);
  await vi.waitUntil(() => controller.session.record.grade === 'easy');
});

test('a newcomer’s deal needs no list, and is one of its Easy ones', async () => {
  expect(FIRST_DEALS).toEqual(listedDeals(LIST, 'easy').slice(0, FIRST_DEALS.length));
  const { controller } = await startController({ loadDealList: () => new Promise(() => {}) });
  await controller.open('solitaire');
  expect(FIRST_DEALS).toContain(controller.session.details.deal);
});

test('a list that never comes gives way to a random deal, and that is said', async () => {
  const { controller, told } = await startController({ loadDealList: () => new Promise(() => {}) });
  await controller.open('solitaire');
  vi.useFakeTimers();
  const dealt = controller.newDeal();
  await vi.advanceTimersByTimeAsync(10_000);
  vi.useRealTimers();
  await dealt;
  expect(told('fault').map(({ code }) => code)).toEqual(['dealList']);
});

test('an exception is passed on as it is, and the next request is carried out', async () => {
  const { controller, told } = await startController();
  await controller.open('chess');
  await controller.open('solitaire', 1);
  expect(told('threw')[0].error.message).toContain('chess');
  expect(controller.session.details.deal).toBe(1);
});

test('going back to the game on the table loses no move that is made meanwhile', async () => {
  const { controller } = await startController();
  await controller.open('solitaire', 1);
  const { session, saves } = controller;
  session.play('d');
  const read = saves.game.bind(saves);
  vi.spyOn(saves, 'game').mockImplementationOnce((...key) =>
    read(...key).finally(() => session.play('d')),
  );
  await controller.resume(session.record);
  expect(controller.session).toBe(session);
  expect(session.record.moves).toBe('d d');
});
