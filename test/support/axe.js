import axe from 'axe-core';
import { expect } from 'vitest';

const EVERY_RULE = { rules: { 'target-size': { enabled: true } } };
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** What axe finds wrong with the page as it is now, one line for each element at fault. */
export async function axeViolations(page, options = EVERY_RULE) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (asked) => {
    // Describing each element that passes takes longer than checking it.
    const { violations } = await window.axe.run({ ...asked, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id}: ${target.join(' ')}: ${failureSummary}`),
    );
  }, options);
}

/** Turns the system from light to dark or back, and waits for the game to follow. */
async function switchTheme(page) {
  const isDark = await page.evaluate(() => {
    window.themed = new Promise((done) => addEventListener('kc-theme', done, { once: true }));
    return matchMedia('(prefers-color-scheme: dark)').matches;
  });
  await page.emulateMedia({ colorScheme: isDark ? 'light' : 'dark' });
  await page.evaluate(() => window.themed.then(() => {}));
}

/** Checks a screen in both themes, which differ only in colour. The theme must be Automatic. */
export async function expectAccessible(page, screen) {
  expect(await axeViolations(page), screen).toEqual([]);
  await switchTheme(page);
  expect(await axeViolations(page, COLOUR_RULES), screen).toEqual([]);
}
