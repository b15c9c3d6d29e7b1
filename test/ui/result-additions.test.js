import { expect, test, vi } from 'vitest';
import { ResultAdditions } from '../../src/ui/result-additions.ts';

test('a result’s additions are asked for once, and again in another language', async () => {
  const words = { locale: 'en' };
  const features = { additions: vi.fn(async () => [{ note: words.locale }]) };
  const additions = new ResultAdditions(
    { status: 'won', log: { step: {} } },
    words,
    features,
    vi.fn(),
  );
  const note = () => additions.addTo({ text: 'Won' }).note;
  additions.update();
  await expect.poll(note).toBe('en');
  words.locale = 'de';
  await expect.poll(note).toBe('de');
  expect(features.additions).toHaveBeenCalledTimes(2);
});
