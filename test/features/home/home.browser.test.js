import { test } from 'vitest';
import { useHost } from '../../support/host.js';
import { pileOf, playMoves, whenSaved } from '../../support/page.js';
import { buttonOf } from '../../support/screens.js';
import { expectMoves } from '../../support/table.js';

const host = useHost();
const { app } = host;

test('after a break the first screen offers to go on, though not after a reload', async () => {
  const page = await app.open('?deal=4');
  await playMoves(page, 'd d');
  await whenSaved(page);
  await page.addInitScript((tomorrow) => (Date.now = () => tomorrow), Date.now() + 86_400_000);
  await page.goto(app.site.url);
  await buttonOf(page, /Play today’s deal/).waitFor();
  await buttonOf(page, /Go on\s+Solitaire, deal 4, 2 moves/).click();
  await page.reload();
  await pileOf(page, 'd').click();
  await expectMoves(page, 'd d d');
});
