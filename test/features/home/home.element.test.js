import { expect } from 'chai';
import { home } from '../../../src/features/home/index.ts';
import { defineElements } from '../../support/elements.js';
import { mount, unmountAll, until } from '../../support/mount.js';

const TWO_HOURS_MS = 7_200_000;

let started;
/** Set once Home has asked for its entries, which it gets when this is called. */
let giveEntries;
defineElements({
  features: [
    { ...home, start: (...given) => (started = home.start(...given)) },
    { home: () => new Promise((resolve) => (giveEntries = () => resolve([]))) },
  ],
});

const dialogOf = (game) => game.shadowRoot.querySelector('[exportparts=dialog]');

describe('after a break, while Home’s entries are being read,', () => {
  const { now } = Date;
  const address = location.href;
  let game;

  beforeEach(async () => {
    const first = await mount({ deal: 1 });
    first.game.play('d');
    first.game.remove();
    await first.game.saved;
    // The runner's address would pass for a link.
    history.replaceState(null, '', location.pathname);
    Date.now = () => now() + TWO_HOURS_MS;
    giveEntries = undefined;
    ({ game } = await mount({ 'storage-key': first.key }));
    await until(() => giveEntries);
  });
  afterEach(() => {
    unmountAll();
    Date.now = now;
    history.replaceState(null, '', address);
  });

  async function homeOpens() {
    giveEntries();
    await started;
    await game.updateComplete;
    return dialogOf(game) !== null;
  }

  it('a player who waits is met by it', async () => {
    expect(await homeOpens()).to.equal(true);
  });

  it('a move keeps it away', async () => {
    game.play('d');
    expect(await homeOpens()).to.equal(false);
  });

  it('a dialog keeps it away, even one that has closed again', async () => {
    game.shadowRoot.querySelector('[aria-label="Menu"]').click();
    await until(() => dialogOf(game));
    game.closeDialog();
    expect(await homeOpens()).to.equal(false);
  });
});
