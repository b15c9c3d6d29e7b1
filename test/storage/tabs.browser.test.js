import { expect, test } from 'vitest';
import { useApp } from '../support/app.js';
import { database } from '../support/database.js';
import * as tab from '../support/page.js';
import {
  STRAIGHT_IN,
  keyOf,
  openWith,
  recordOf,
  savesOfVersion,
  savesWith,
} from '../support/saves.js';
import { noticeOf } from '../support/screens.js';
import { FINISHING, FINISH_LENGTH } from '../support/solitaire-games.js';

const app = useApp({ tabsApart: true });

const SAVES = savesOfVersion(1);
const MATCH = SAVES['game/family/21-w7m0a9d4li'];
const QUICK = SAVES['game/family/7-f5j8s1u3ge'];
const OVERTAKEN = 'This game went on in another tab';

const solitaire = (deal, moves) => recordOf({ game: 'solitaire', deal, moves });

async function twoTabs(record, settings) {
  const first = await openWith(app, savesWith(record, settings));
  const second = await tab.openApp(first.context(), app.site.url + STRAIGHT_IN);
  for (const page of [first, second]) await tab.whenSaved(page);
  return [first, second];
}

async function storedGames(...pages) {
  for (const page of pages) await tab.whenSaved(page);
  return Object.values(await database(pages[0])).filter(({ game }) => game);
}

const lineOf = async (page) => (await tab.movesOf(page)).join(' ');
const returnTo = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));

test('a stale tab never overwrites newer moves, and catches up', async () => {
  const record = solitaire(4, '');
  const [first, second] = await twoTabs(record);
  await tab.playMoves(first, 'n1 d');
  await tab.whenSaved(first);
  await tab.playMoves(second, 'd d d');
  await noticeOf(second, OVERTAKEN).waitFor();
  expect(await lineOf(second)).toBe('n1 d');

  await tab.playMoves(second, 'tn');
  await tab.whenSaved(second);
  await returnTo(first);
  await expect.poll(() => lineOf(first)).toBe('n1 d tn');

  // Leaving a page saves its game too.
  await tab.gameOf(first).evaluate((game) => game.undo());
  await tab.whenSaved(first);
  await tab.reload(second);
  expect(await lineOf(second)).toBe('n1 d');
  expect((await database(first))[keyOf(record)]).toMatchObject({ moves: 'n1 d', undone: 'tn' });
});

test('a solitaire won in both tabs at once is one win, which undo does not take away', async () => {
  const record = solitaire(FINISHING.deal, FINISHING.moves.slice(0, -1).join(' '));
  const pages = await twoTabs(record, { speed: 'instant' });
  await Promise.all(pages.map((page) => tab.playMoves(page, FINISHING.moves.at(-1))));
  for (const page of pages)
    await expect.poll(() => tab.stateOf(page)).toHaveProperty('status', 'won');
  const games = await storedGames(...pages);
  const moveCount = FINISHING.moves.length + FINISH_LENGTH;
  expect(games).toMatchObject([{ result: { status: 'won', moveCount } }]);

  await tab.gameOf(pages[0]).evaluate((game) => game.undo());
  expect(await storedGames(...pages)).toMatchObject([{ undone: 't2', result: games[0].result }]);
});

test('bots that move in both tabs play one turn each, and both tabs end up alike', async () => {
  const pages = await twoTabs(MATCH, { botPace: 'instant' });
  await Promise.all(pages.map((page) => tab.playMoves(page, 'd p')));
  const turnsAfter = (line) => line.slice(MATCH.moves.length).match(/p/g).length;
  for (const page of pages) await expect.poll(async () => turnsAfter(await lineOf(page))).toBe(3);
  const line = await lineOf(pages[0]);
  expect(await lineOf(pages[1])).toBe(line);
  expect(await storedGames(...pages)).toMatchObject([{ moves: line, hands: MATCH.hands }]);
});

test('a stale tab’s move does not undo a family game’s ending, or make a second game', async () => {
  const moves = QUICK.moves.split(' ');
  const people = { ...QUICK.table, seats: [{ name: 'Ann' }, { name: 'Bo' }] };
  const record = {
    ...QUICK,
    table: people,
    moves: moves.slice(0, -1).join(' '),
    result: undefined,
  };
  const [first, second] = await twoTabs(record);
  await tab.playMoves(first, moves.at(-1));
  const games = await storedGames(first);
  expect(games).toMatchObject([{ moves: QUICK.moves, result: { status: 'won' } }]);

  await tab.gameOf(second).evaluate((game) => game.undo());
  await expect.poll(() => tab.stateOf(second)).toMatchObject({ status: 'won', moves });
  expect(await storedGames(first, second)).toMatchObject([
    { moves: QUICK.moves, result: games[0].result },
  ]);
});
