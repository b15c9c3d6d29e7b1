import { expect } from 'chai';
import { gradeOf } from '../../../src/games/solitaire/rules/deal-list.ts';
import { defineElements } from '../../support/elements.js';
import {
  mount,
  mountInstant,
  playAll,
  unmountAll,
  until,
  withGlobal,
} from '../../support/mount.js';
import { FINISHING, FINISH_LENGTH, NEARLY_WON, SLIPPED } from '../../support/solitaire-games.js';

defineElements();

const endings = await (await fetch('/test/data/endings.json')).json();
const list = new Uint8Array(await (await fetch('/src/games/solitaire/deals.bin')).arrayBuffer());

const barOf = (game) => game.shadowRoot.querySelector('.bar');
const buttonOf = (game, label) =>
  [...barOf(game).querySelectorAll('button')].find((each) => each.textContent.trim() === label);

describe('<kc-game> attributes', () => {
  afterEach(unmountAll);

  it('deals a listed solitaire by default, an Easy one for a newcomer', async () => {
    const { game } = await mount();
    expect(game).to.deep.include({ game: 'solitaire', moves: [], status: 'playing' });
    expect(gradeOf(list, game.deal)).to.equal('easy');
  });

  it('mode="random" deals beyond the list', async () => {
    const { game } = await mount({ mode: 'random' });
    const deals = [];
    while (deals.length < 10) await game.newDeal().then(() => deals.push(game.deal));
    expect(deals.some((deal) => !gradeOf(list, deal))).to.equal(true);
  });

  it('deal opens that deal, and resumes a saved game of it', async () => {
    const { game } = await mount({ deal: '1' });
    game.play('sw');
    game.setAttribute('deal', '2');
    await game.ready;
    expect(game).to.deep.include({ deal: 2, moves: [] });
    game.deal = 1;
    await game.ready;
    expect(game).to.deep.include({ deal: 1, moves: ['sw'] });
  });

  it('storage-key resumes its own game with the undo history, and no other’s', async () => {
    const { game, key } = await mount({ deal: '1' });
    playAll(game, ['sw', 'd', 'ts']);
    game.undo();
    await game.saved;
    game.remove();
    expect((await mount({ deal: '1' })).game.moves).to.eql([]);
    const { game: resumed } = await mount({ 'storage-key': key });
    expect(resumed).to.deep.include({ deal: 1, moves: ['sw', 'd'] });
    resumed.redo();
    expect(resumed.moves).to.eql(['sw', 'd', 'ts']);
  });

  it('a bad deal is an error that names the range, and leaves the game alone', async () => {
    const { game, heard } = await mount({ deal: '1' });
    game.play('d');
    for (const text of ['0', '1000000', 'abc']) {
      game.setAttribute('deal', text);
      await game.ready;
      expect(heard['kc-error'].pop().message).to.include('1 to 999,999');
      expect(game).to.deep.include({ deal: 1, moves: ['d'] });
    }
  });

  it('a bad mode or game is an error that names the choices', async () => {
    const { game, heard } = await mount({ mode: 'lucky', game: 'poker' });
    const messages = heard['kc-error'].map(({ message }) => message).join();
    expect(messages).to.include('winnable, random').and.include('solitaire, family');
    expect(game.deal).to.be.above(0);
  });
});

describe('<kc-game> methods', () => {
  afterEach(unmountAll);

  it('play, undo and redo act at once, and say whether they did', async () => {
    const { game } = await mount({ deal: '9' });
    expect([game.undo(), game.redo()]).to.eql([false, false]);
    expect([game.play('n3'), game.play('ef'), game.undo()]).to.eql([true, true, true]);
    expect(game.moves).to.eql(['n3']);
    expect([game.redo(), game.redo()]).to.eql([true, false]);
    expect(game.moves).to.eql(['n3', 'e1']);
  });

  it('an illegal move changes nothing', async () => {
    const { game, heard } = await mount({ deal: '1' });
    for (const move of ['nw', 'n1', 'tf', 'nn', '', 'zz', 'd d', undefined, null, 7, {}])
      expect(game.play(move), String(move)).to.equal(false);
    expect(game.moves).to.eql([]);
    expect(heard['kc-move']).to.eql([]);
  });

  for (const method of ['newDeal', 'replay']) {
    it(`${method}() deals without asking, and the player can go back`, async () => {
      const { game } = await mount({ deal: '1' });
      game.play('sw');
      await game[method]();
      expect(game.moves).to.eql([]);
      expect(game.deal === 1).to.equal(method === 'replay');
      buttonOf(game, 'Go back').click();
      await game.ready;
      expect(game).to.deep.include({ deal: 1, moves: ['sw'] });
    });
  }

  it('newDeal() passes over a deal that has been played', async () => {
    const { game } = await mount();
    const { random } = Math;
    const deals = [];
    // The same choice every time, so only the pool can make the deals differ.
    Math.random = () => 1e-9;
    try {
      while (deals.length < 4) {
        await game.newDeal();
        game.play('d');
        deals.push(game.deal);
      }
    } finally {
      Math.random = random;
    }
    expect(new Set(deals).size).to.equal(4);
  });

  it('ten fresh starts have varied deals', async () => {
    const deals = new Set();
    for (let start = 0; start < 10; start++) {
      deals.add((await mount()).game.deal);
      unmountAll();
    }
    expect(deals.size).to.be.above(5);
  });

  it('hint() leads to a win, and then has no move', async () => {
    const { game } = await mountInstant({ deal: NEARLY_WON.deal });
    playAll(game, NEARLY_WON.moves);
    while (game.status === 'playing') {
      const { move, verdict } = await game.hint();
      // The finish may have moved first.
      if (!move) continue;
      expect(verdict).to.equal('won');
      playAll(game, [move]);
    }
    expect(await game.hint()).to.eql({ move: null, verdict: 'won' });
  });

  it('hint() has no move in a lost game', async () => {
    const { game } = await mount({ deal: SLIPPED.deal });
    playAll(game, SLIPPED.moves);
    await until(() => game.status === 'lost');
    expect(await game.hint()).to.eql({ move: null, verdict: 'lost' });
  });

  it('hint() is dropped when a move comes first', async () => {
    const { game } = await mount({ deal: '4' });
    const hint = game.hint();
    game.play('d');
    expect((await hint).move).to.equal(null);
  });
});

describe('<kc-game> events', () => {
  afterEach(unmountAll);

  it('kc-move tells of each move, and kc-end of the win', async () => {
    const { game, heard } = await mountInstant({ deal: FINISHING.deal });
    playAll(game, FINISHING.moves);
    expect(heard['kc-move'][0]).to.deep.include({ deal: 4, move: 'n1', moves: ['n1'] });
    await until(() => game.status === 'won');
    expect(heard['kc-move'].map(({ move }) => move)).to.eql(game.moves);
    expect(heard['kc-move'].filter(({ automatic }) => automatic)).to.have.length(FINISH_LENGTH);
    expect(heard['kc-end']).to.have.length(1);
    expect(heard['kc-end'][0]).to.deep.include({ status: 'won', deal: 4, moves: game.moves });
  });

  it('kc-end tells of a loss once, however the player moves on', async () => {
    const { game, heard } = await mount({ deal: SLIPPED.deal });
    playAll(game, SLIPPED.moves);
    await until(() => game.status === 'lost');
    await game.updateComplete;
    playAll(game, game.shadowRoot.querySelector('kc-table').scene.moves.slice(0, 1));
    expect(heard['kc-end'].map(({ status }) => status)).to.eql(['lost']);
  });
});

describe('<kc-game> endings', () => {
  let game;
  let awaited;
  class WatchedWorker extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => data.id === awaited && (awaited = undefined));
    }
    postMessage(request) {
      if (request.job) awaited = request.id;
      super.postMessage(request);
    }
  }
  before(async () => ({ game } = await mountInstant()));
  after(unmountAll);

  it('are all here', () => expect(endings).to.have.length(24));
  for (const { kind, deal, status, moves, wayHome } of endings) {
    it(`deal ${deal}, ${kind}: ${status}`, () =>
      withGlobal('Worker', WatchedWorker, async () => {
        game.deal = deal;
        await game.ready;
        awaited = 'the next search';
        playAll(game, moves.split(' '));
        // Only the last search's answer shows that "playing" is a finding, and not a wait.
        await until(() => (status === 'won' ? game.status !== 'playing' : awaited === undefined));
        expect(game.status).to.equal(status);
        if (wayHome) playAll(game, wayHome.split(' '));
      }));
  }
});

describe('<kc-game> in a poorer browser', () => {
  afterEach(unmountAll);

  it('without workers it still hints, and finds a loss', () =>
    withGlobal('Worker', undefined, async () => {
      const { game } = await mount({ deal: NEARLY_WON.deal });
      playAll(game, NEARLY_WON.moves);
      expect((await game.hint()).verdict).to.equal('won');
      game.play(SLIPPED.moves.at(-1));
      await until(() => game.status !== 'playing');
      expect(game.status).to.equal('lost');
    }));

  it('without storage it still plays, and says that nothing is saved', () =>
    withGlobal('indexedDB', undefined, async () => {
      const { game, heard } = await mount({ deal: '1' });
      expect(game.play('sw')).to.equal(true);
      await game.saved;
      await game.updateComplete;
      expect(heard['kc-error'].map(({ code }) => code)).to.eql(['storage']);
      expect(barOf(game).textContent).to.include('will not be saved');
      await game.newDeal();
      buttonOf(game, 'Go back').click();
      await game.ready;
      expect(game).to.deep.include({ deal: 1, moves: ['sw'] });
    }));
});

describe('<kc-game> words', () => {
  afterEach(unmountAll);

  it('a notice follows a change of texts, and still leaves when it should', async () => {
    const { game } = await mount({ deal: '1' });
    game.play('d');
    await game.newDeal();
    game.texts = { kept: 'Gemerkt.' };
    await game.updateComplete;
    expect(barOf(game).textContent).to.include('Gemerkt.');
    game.play('d');
    await game.updateComplete;
    expect(barOf(game).textContent).not.to.match(/Gemerkt|is kept/);
  });

  it('a name cannot turn the sentence round it', async () => {
    const { game } = await mount({ game: 'family', seats: '\u202eAnn, \u202eBob', deal: '1' });
    expect(game.shadowRoot.textContent).to.match(/Pass the device to (Ann|Bob)/);
  });
});

describe('<kc-game> in long play', () => {
  afterEach(unmountAll);

  it('leaves no node behind a move', async () => {
    const { game } = await mount({ deal: '1' });
    async function nodesAfterTurns() {
      for (let turn = 0; turn < 10; turn++) {
        game.play('d');
        await game.updateComplete;
      }
      return game.shadowRoot.querySelector('[role=log]').childNodes.length;
    }
    expect(await nodesAfterTurns()).to.equal(await nodesAfterTurns());
  });
});
