import { expect } from 'chai';
import { load } from '../../src/play/load.ts';
import { defineElements } from '../support/elements.js';
import { mount, unmountAll, until } from '../support/mount.js';
import { tinyGame } from '../support/tiny-game.js';

const broken = (name, error) => ({ ...tinyGame, name, load: () => error() });
defineElements({
  games: [
    tinyGame,
    broken('unreachable', () => load(() => import('/missing.js'))),
    broken('faulty', async () => null.field),
  ],
});

const tapStock = (game) =>
  game.shadowRoot.querySelector('kc-table').shadowRoot.querySelector('[pile=d]').click();

describe('a game that the app does not have', () => {
  afterEach(unmountAll);

  it('is played, undone, saved and resumed through <kc-game>', async () => {
    const { game, key } = await mount({ game: 'tiny', deal: '5' });
    tapStock(game);
    game.play('d');
    game.undo();
    await game.saved;
    game.remove();

    const { game: resumed, heard } = await mount({ game: 'tiny', 'storage-key': key });
    expect(resumed).to.deep.include({ game: 'tiny', deal: 5, moves: ['d'] });
    expect(resumed.shadowRoot.textContent).to.include('2 to go');
    resumed.redo();
    tapStock(resumed);
    expect(heard['kc-end'][0].saved).to.deep.include({ game: 'tiny', moves: 'd d d' });
    expect(heard['kc-error']).to.eql([]);
  });

  it('is in the menu of the others', async () => {
    const { game } = await mount({ deal: '1' });
    game.shadowRoot.querySelector('[aria-label=Menu]').click();
    const entry = () =>
      [
        ...(game.shadowRoot
          .querySelector('kc-menu-dialog')
          ?.shadowRoot.querySelectorAll('button') ?? []),
      ].find(({ textContent }) => textContent.includes('Play three cards'));
    await until(entry);
    entry().click();
    await game.ready;
    expect(game.game).to.equal('tiny');
  });

  it('blames the connection only when its code did not arrive', async () => {
    const [unreachable] = (await mount({ game: 'unreachable' })).heard['kc-error'];
    const [faulty] = (await mount({ game: 'faulty' })).heard['kc-error'];
    expect(unreachable.code).to.equal('load');
    expect(faulty.code).to.equal('unexpected');
    expect(faulty.message).to.include('TypeError').and.not.include('connection');
  });
});
