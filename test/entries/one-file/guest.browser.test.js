import { expect, test } from 'vitest';
import { useHost } from '../../support/host.js';
import { askGame, movesOf, whenReady } from '../../support/page.js';
import { buttonOf, dialogOf, expectSaid, openMenu, press } from '../../support/screens.js';

const host = useHost();

/** One-key shortcuts and a focus trap, as a page's own script would have them. */
function shortcutsAndTrap() {
  window.keys = [];
  for (const type of ['keydown', 'keypress', 'keyup'])
    document.addEventListener(type, (event) => {
      if (!['Shift', 'Tab'].includes(event.key)) window.keys.push(`${type} ${event.key}`);
      if (/^[sn]$/i.test(event.key)) event.preventDefault();
      if (type !== 'keydown' || event.key !== 'Tab') return;
      const stops = [...document.querySelectorAll('button, [tabindex="0"]')];
      const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
      if (document.activeElement !== edge) return;
      event.preventDefault();
      other.focus();
    });
}

const focusedPath = (page) =>
  page.evaluate(() => {
    const names = [];
    for (let at = document.activeElement; at; at = at.shadowRoot?.activeElement)
      names.push(at.localName);
    return names.join(' ');
  });

test('Tab goes through the game inside a focus trap, and the keys that it uses stay in it', async () => {
  const page = await host.open('<button>Shut</button><kc-game deal="1"></kc-game>', {
    before: shortcutsAndTrap,
  });
  await buttonOf(page, 'Shut').focus();
  const visited = [];
  do {
    await page.keyboard.press('Tab');
    visited.push(await focusedPath(page));
  } while (visited.at(-1) !== 'button' && visited.length < 20);
  expect(visited.join()).toMatch(/kc-pile button,(kc-game [\w -]+,)+button$/);
  await page.keyboard.press('Shift+Tab');
  expect(await focusedPath(page)).toMatch('kc-pile');

  await page.keyboard.press('d');
  expect(await movesOf(page)).toEqual(['d']);
  await askGame(page, (game) => Object.assign(game, { game: 'family' }).ready);
  await press(page, 'New');
  const name = dialogOf(page).getByRole('textbox').first();
  await name.pressSequentially('Susan');
  expect(await name.inputValue()).toBe('Susan');
  await page.keyboard.press('Escape');
  await dialogOf(page).waitFor({ state: 'detached' });
  await page.keyboard.press('q');
  expect(await page.evaluate(() => window.keys)).toEqual(['keydown q', 'keypress q', 'keyup q']);
});

test('a second file that is not beside the script is named', async () => {
  host.app.site.refuse(/phones\.js/);
  const page = await host.open('<kc-game game="family" relay="ws://127.0.0.1:9"></kc-game>');
  const file = host.scriptUrl.replace('kc-game.js', 'phones.js');
  await expect(askGame(page, (game) => game.openTable())).rejects.toThrow(file);
  await expectSaid(page, file);
});

test('a frame in another site’s page does not promise that games are kept', async () => {
  const page = await host.newPage();
  await page.goto(
    host.publish(
      `<iframe src="${host.app.site.url}frame.html?deal=1" width="600" height="640"></iframe>`,
      { script: '' },
    ),
  );
  const [, frame] = page.frames();
  await whenReady(frame);
  await askGame(frame, (game) => game.play('d') && game.newDeal());
  await expectSaid(frame, 'You can still go back');
  await (await openMenu(frame)).getByText('may forget these games').waitFor();
});
