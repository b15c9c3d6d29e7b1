import { beforeEach, describe, expect, test } from 'vitest';
import { blankRecord } from '../../src/core/record.ts';
import { FamilySession } from '../../src/games/family/play/session.ts';
import { Saves } from '../../src/storage/saves.ts';
import { memoryStore } from '../../src/storage/store.ts';
import { GAMES } from '../support/games.js';
import { keyOf, savesOfVersion } from '../support/saves.js';

const GAME = { ...blankRecord(1, 1000, 'one'), game: 'solitaire', moves: 'd' };
const KEY = keyOf(GAME);
const result = (status, at) => ({ status, at, moveCount: 2, elapsed: 5, aided: false });

let disk;
beforeEach(() => {
  disk = memoryStore();
});

const plant = (entries) =>
  disk.update(Object.keys(entries), (_, index) => Object.values(entries)[index]);
const contents = async () => Object.fromEntries(await disk.entries(''));

function newTab() {
  const tab = { faults: [], overtaken: [], full: false };
  const update = (...args) => (tab.full ? Promise.reject(new Error()) : disk.update(...args));
  tab.saves = new Saves({ ...disk, update }, GAMES, {
    working() {},
    fault: (fault) => tab.faults.push(fault),
    overtaken: (record) => tab.overtaken.push(record.moves),
  });
  tab.saves.store.rest(true);
  tab.save = (fields) => {
    tab.saves.save({ ...tab.record, ...fields });
    return tab.saves.store.settled;
  };
  return tab;
}

async function twoTabs(record = GAME) {
  const tabs = [newTab(), newTab()];
  for (const tab of tabs) {
    tab.saves.open((tab.record = record));
    await tab.saves.store.settled;
  }
  return tabs;
}

describe('two tabs on one game', () => {
  test.for([
    ['an idle tab', { moves: 'd d' }, {}],
    ['another move', { moves: 'd d' }, { moves: 'd tn' }],
    ['several other moves', { moves: 'd d' }, { moves: 'd tn d d' }],
    ['another move after an undo', { moves: 'd', undone: 'd' }, { moves: 'd tn' }],
    ['an undo', { moves: 'd d' }, { moves: '', undone: 'd' }],
  ])('newer moves are not replaced by %s', async ([, newer, older]) => {
    const [busy, stale] = await twoTabs();
    await busy.save(newer);
    await stale.save(older);
    await stale.save(older);
    expect(await disk.get(KEY)).toMatchObject(newer);
    expect([busy.overtaken, stale.overtaken[0]]).toEqual([[], newer.moves]);
  });

  test('a tab that made the same moves and more has not fallen behind', async () => {
    const [one, other] = await twoTabs();
    await one.save({ moves: 'd d' });
    await other.save({ moves: 'd d tn' });
    expect(await disk.get(KEY)).toMatchObject({ moves: 'd d tn' });
    expect(other.overtaken).toEqual([]);
  });

  test.for([
    ['d tn d d d', 'd tn d d d'],
    ['d tn', 'd d d'],
  ])('after a full disk the longer game stands: %s', async ([unsaved, kept]) => {
    const [one, other] = await twoTabs();
    other.full = true;
    const line = unsaved.split(' ');
    for (let count = 2; count <= line.length; count++)
      await other.save({ moves: line.slice(0, count).join(' ') });
    for (const moves of ['d d', 'd d d']) await one.save({ moves });
    other.full = false;
    await other.save({ moves: unsaved });
    expect(await disk.get(KEY)).toMatchObject({ moves: kept });
  });

  test('an idle tab takes away no result, aid or time, and makes nobody stale', async () => {
    const [busy, idle] = await twoTabs();
    const gains = { result: result('lost', 1), hints: 2, rewinds: 1, elapsed: 900 };
    await busy.save(gains);
    await idle.save({ elapsed: 20 });
    expect(await disk.get(KEY)).toEqual({ ...GAME, ...gains });
    await busy.save({ ...gains, moves: '', undone: 'd' });
    expect(busy.overtaken).toEqual([]);
  });

  test('of two wins the first stands, with its own moves', async () => {
    const [one, other] = await twoTabs();
    await one.save({ moves: 'd d', result: result('won', 1) });
    await other.save({ moves: 'd tn', result: result('won', 2) });
    expect((await disk.get(KEY)).result).toEqual(result('won', 1));
  });

  test('a win in a stale tab is kept, and is aided if the other tab had hints', async () => {
    const [busy, stale] = await twoTabs();
    await busy.save({ moves: 'd d', hints: 1, result: result('lost', 1) });
    await stale.save({ moves: 'd tn', result: result('won', 2) });
    await busy.save({ moves: 'd d d', hints: 1, result: result('lost', 1) });
    expect(await disk.get(KEY)).toMatchObject({
      moves: 'd d d',
      result: { status: 'won', aided: true, line: 'd tn' },
    });
  });

  test('the next hand is dealt once', async () => {
    const match = savesOfVersion(1)['game/family/21-w7m0a9d4li'];
    const [one, other] = await twoTabs({ ...match, ...match.hands[0], hands: [] });
    await one.save({ hands: match.hands, deal: 5, moves: '' });
    await other.save({ hands: match.hands, deal: 55, moves: 'd' });
    expect(await disk.get(keyOf(match))).toMatchObject({ deal: 5, moves: '' });
  });

  test('a game is not discarded as unplayed once the other tab has played it', async () => {
    const [one, other] = await twoTabs({ ...GAME, moves: '' });
    one.saves.discard(GAME);
    await one.saves.store.settled;
    expect(await disk.get(KEY)).toBeUndefined();
    await other.save({ moves: 'd' });
    one.saves.discard(GAME);
    await one.saves.store.settled;
    expect(await disk.get(KEY)).toMatchObject({ moves: 'd' });
  });

  test('a tab is told when a newer version has taken its game over', async () => {
    const [tab] = await twoTabs();
    await plant({ [KEY]: { version: 99 } });
    await tab.save({ moves: 'd d' });
    expect([await disk.get(KEY), tab.faults]).toEqual([{ version: 99 }, ['newer']]);
  });

  test('each keeps the other’s settings, and those that it does not know', async () => {
    await plant({ settings: { version: 1, later: true } });
    for (const changed of [{ felt: 'blue' }, { sound: true }]) {
      const { saves } = newTab();
      saves.saveSettings({ felt: 'green', sound: false, ...changed }, changed);
      await saves.store.settled;
    }
    expect(await disk.get('settings')).toMatchObject({ felt: 'blue', sound: true, later: true });
  });
});

test('a match that goes on to another hand, its ending undone, has no result yet', async () => {
  const match = savesOfVersion(1)['game/family/21-w7m0a9d4li'];
  const ended = { ...result('lost', 1), line: 'd p' };
  const record = { ...match, ...match.hands[0], hands: [], result: ended };
  const [tab] = await twoTabs(record);
  const session = new FamilySession(record, {});
  session.dealNext(9);
  tab.saves.save(session.record);
  await tab.saves.store.settled;
  expect(await disk.get(keyOf(match))).toMatchObject({ deal: 9 });
  expect(await disk.get(keyOf(match))).not.toHaveProperty('result');
});

describe('damage', () => {
  async function read(entries, reading) {
    await plant(entries);
    const { saves, faults } = newTab();
    const value = await reading(saves);
    await saves.store.settled;
    return { value, faults, after: await contents() };
  }

  test.for([
    ['another game’s key', 'game/solitaire/1-two', GAME],
    ['the other kind’s key', 'game/family/1-one', GAME],
    ['null', 'game/solitaire/2-two', null],
  ])('a record is set aside: %s', async ([, key, value]) => {
    const list = async (saves) => [
      ...(await saves.games('solitaire')),
      ...(await saves.games('family')),
    ];
    expect(await read({ [KEY]: GAME, [key]: value }, list)).toEqual({
      value: [GAME],
      faults: ['damaged'],
      after: { [KEY]: GAME, [`damaged/${key}`]: value },
    });
  });

  test('a sound copy saved meanwhile is not removed with the damaged one', async () => {
    await plant({ [KEY]: 'broken' });
    const tab = newTab();
    tab.full = true;
    await tab.saves.game('solitaire', GAME.id);
    await tab.saves.store.settled;
    await plant({ [KEY]: GAME });
    tab.full = false;
    tab.saves.store.rest(false);
    await tab.saves.store.settled;
    expect(await contents()).toEqual({ [KEY]: GAME, [`damaged/${KEY}`]: 'broken' });
  });

  test.for([
    [42, ['damaged']],
    [null, ['damaged']],
    ['1-on\0', ['damaged']],
    ['9-gone', []],
    [{ version: 99 }, ['newer']],
  ])('the pointer %j gives way to the game last played', async ([pointer, faults]) => {
    const older = { ...GAME, id: '1-older', updated: 5 };
    const entries = { 'current/solitaire': pointer, [KEY]: GAME, [keyOf(older)]: older };
    const found = await read(entries, (saves) => saves.current('solitaire'));
    expect(found).toMatchObject({ value: GAME, faults });
    const place = faults[0] === 'damaged' ? 'damaged/current/solitaire' : 'current/solitaire';
    expect(found.after[place]).toEqual(pointer);
  });

  test.for([
    [null, 'green'],
    [[], 'green'],
    ['{"felt":"bl', 'green'],
    [{ version: 1, felt: 'blue', theme: 7, table: {} }, 'blue'],
  ])('the settings %j keep what is sound, and are reported once', async ([settings, felt]) => {
    const found = await read({ settings }, (saves) => saves.settings());
    expect(found).toMatchObject({ value: { felt, theme: 'auto' }, faults: ['damaged'] });
    expect(found.after['damaged/settings']).toEqual(settings);
    expect(await read({}, (saves) => saves.settings())).toEqual({ ...found, faults: [] });
  });
});
