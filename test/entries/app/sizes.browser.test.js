import { expect, test } from 'vitest';
import { useApp } from '../../support/app.js';
import { SCRIPTS } from '../../support/late-files.js';
import { ALARMS, firstMoveBytes, precachedBytes } from '../../../src/tools/bench/sizes.js';

const app = useApp();

test.each(['', '?deal=1'])(
  'a first visit to "%s" can move within its budget of bytes',
  async (query) => {
    const page = await (await app.newContext()).newPage();
    const { files, bytes } = await firstMoveBytes(page, app.site.url + query);
    expect(files.length).toBeGreaterThan(1);
    expect(bytes, files.join(' ')).toBeLessThanOrEqual(ALARMS.firstMove);
  },
);

test('what is precached is within its budget, and has no screenshot', () => {
  const { files, bytes } = precachedBytes();
  expect(files).toContain('index.html');
  expect(files.filter((file) => file.includes('screenshots'))).toEqual([]);
  expect(bytes).toBeLessThanOrEqual(ALARMS.precached);
});

test('the app loads in a few pieces', () => {
  expect(SCRIPTS.length).toBeLessThanOrEqual(20);
});
