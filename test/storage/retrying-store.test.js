import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RetryingStore } from '../../src/storage/retrying-store.ts';
import { memoryStore } from '../../src/storage/store.ts';

let disk;
/** Every call awaits this first. */
let trouble;
let store;
let reports;
let updates;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  [disk, trouble, reports, updates] = [memoryStore(), undefined, [], []];
  const troubled = Object.keys(disk).map((name) => [
    name,
    async (...args) => {
      if (name === 'update') updates.push(args[0]);
      await trouble?.();
      return disk[name](...args);
    },
  ]);
  store = new RetryingStore(Object.fromEntries(troubled), (working) => reports.push(working));
});
afterEach(() => vi.useRealTimers());

const fail = () => Promise.reject(new Error('The disk is full'));
const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

test('writes made together land together, the latest for each key', async () => {
  store.write('a', { value: 1 });
  store.write('b', { value: 2 });
  store.write('a', { value: 3 });
  await store.settled;
  expect(updates).toEqual([['a', 'b']]);
  expect(Object.fromEntries(await disk.entries(''))).toEqual({ a: 3, b: 2 });
});

test('a write made while an earlier one is on its way lands after it', async () => {
  trouble = () => after(10);
  store.write('a', { value: 1 });
  await vi.advanceTimersByTimeAsync(5);
  store.write('a', { value: 2 });
  await vi.runAllTimersAsync();
  expect(await disk.get('a')).toBe(2);
});

test('failed writes are seen by reads, and retried less and less often until they land', async () => {
  await disk.update('old', () => 0);
  trouble = fail;
  store.write('new', { value: 1 });
  store.write('old', { value: undefined });
  await vi.advanceTimersByTimeAsync(61_000);
  // At 0, 1, 3, 7, 15, 31 and 61 seconds.
  expect(updates).toHaveLength(7);
  expect([await store.get('new'), await store.keys('')]).toEqual([1, ['new']]);

  trouble = undefined;
  expect(await store.entries('')).toEqual([['new', 1]]);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await disk.entries('')).toEqual([['new', 1]]);
  expect(reports).toEqual([false, true]);
});

test('retries rest while the page is hidden', async () => {
  trouble = fail;
  store.write('a', { value: 1 });
  store.rest(true);
  await vi.advanceTimersByTimeAsync(100_000);
  expect(updates).toHaveLength(1);
  trouble = undefined;
  store.rest(false);
  await store.settled;
  expect(await disk.get('a')).toBe(1);
});

test('a store that does not answer is waited for once, and used when it does', async () => {
  await disk.update('a', () => 1);
  const opened = after(60_000);
  trouble = () => opened;
  const done = vi.fn();
  store
    .get('a')
    .then(() => store.entries(''))
    .then(() => (store.write('b', { value: 2 }), store.settled))
    .then(done);
  await vi.advanceTimersByTimeAsync(2600);
  expect(done).toHaveBeenCalled();
  expect([store.missedReads, reports]).toEqual([2, [false]]);

  await vi.advanceTimersByTimeAsync(60_000);
  trouble = () => after(100);
  const entries = store.entries('');
  await vi.advanceTimersByTimeAsync(100);
  expect(Object.fromEntries(await entries)).toEqual({ a: 1, b: 2 });
  expect(reports).toEqual([false, true]);
});

test('a page that was frozen in the middle of a write does not take that for a fault', async () => {
  let answer;
  trouble = () => new Promise((resolve) => (answer = resolve));
  store.write('a', { value: 1 });
  await vi.advanceTimersByTimeAsync(0);
  // On waking, whatever timer was set fires, however long it was set for.
  vi.runOnlyPendingTimers();
  answer();
  await store.settled;
  expect([await disk.get('a'), reports]).toEqual([1, []]);
});

test('a long queue or a long list is no fault', async () => {
  trouble = () => after(1000);
  for (let key = 0; key < 2000; key++) store.write(String(key), { value: key });
  await vi.runAllTimersAsync();
  trouble = () => after(10_000);
  const entries = store.entries('');
  await vi.runAllTimersAsync();
  expect(await entries).toHaveLength(2000);
  expect(reports).toEqual([]);
});

test('a value of a newer version is neither replaced nor deleted', async () => {
  await disk.update(['a', 'b'], () => ({ version: 99 }));
  store.write('a', { value: 1 });
  store.write('b', { value: undefined });
  await store.settled;
  expect([await disk.get('a'), await disk.get('b')]).toEqual([{ version: 99 }, { version: 99 }]);
});
