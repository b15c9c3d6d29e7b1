import { expect } from 'chai';
import { page } from '../../src/features/page/index.ts';
import { defineElements } from '../support/elements.js';
import { mount, mountInstant, playAll, unmountAll, until } from '../support/mount.js';
import { FINISHING } from '../support/solitaire-games.js';
import { tinyFeature, tinyJobs } from '../support/tiny-feature.js';

// Only the test of links gives a game the page, whose address is the runner's.
const links = { start: (...given) => location.hash && page.start(...given) };
defineElements({ features: [links, tinyFeature], jobs: tinyJobs });

const rootsOf = ({ shadowRoot }) => [
  shadowRoot,
  ...[...shadowRoot.querySelectorAll('[exportparts=dialog]')].map((dialog) => dialog.shadowRoot),
];
const textOf = (game) =>
  rootsOf(game)
    .map((root) => root?.textContent)
    .join();

async function press(game, label) {
  const find = () =>
    rootsOf(game)
      .flatMap((root) => [...(root?.querySelectorAll('button') ?? [])])
      .find((button) => (button.ariaLabel ?? button.textContent).includes(label));
  await until(find);
  find().click();
}

describe('a feature that the app does not have', () => {
  afterEach(unmountAll);

  it('is on Home, in the menu, in Settings and on a result, searches, and keeps its setting', async () => {
    const { game, key, heard } = await mountInstant({ chooser: '' });
    await press(game, 'Cheer from Home (0)');
    await press(game, 'Menu');
    await press(game, 'Cheer from the menu (1)');
    game.deal = FINISHING.deal;
    await game.ready;
    playAll(game, FINISHING.moves);
    await press(game, 'Cheer from the result (2)');
    expect(textOf(game)).to.include('Hooray.');
    await press(game, 'Menu');
    await until(() => textOf(game).includes('Cheer from the menu (3)'));
    await game.saved;
    expect(heard['kc-error']).to.eql([]);
    game.remove();

    const { game: later } = await mount({ 'storage-key': key });
    await press(later, 'Menu');
    await press(later, 'Settings');
    await until(() => textOf(later).includes('3 cheers so far'));
  });

  it('stays out of the menu of another game', async () => {
    const { game } = await mount({ game: 'family', seats: 'Ann, Bob' });
    await press(game, 'Menu');
    await until(() => textOf(game).includes('Settings'));
    expect(textOf(game)).not.to.include('Cheer');
  });

  it('opens its link, which then leaves the address', async () => {
    history.replaceState(null, '', '#cheer');
    const { game } = await mount();
    await until(() => !location.hash);
    await press(game, 'Menu');
    await until(() => textOf(game).includes('Cheer from the menu (1)'));
  });
});
