import { expect } from 'chai';
import { deckOf } from '../../../src/core/shuffle.ts';
import { startSolitaire } from '../../../src/games/solitaire/rules/rules.ts';
import { solitaireScene } from '../../../src/games/solitaire/rules/scene.ts';
import '../../../src/ui/table/define.ts';
import { until } from '../../support/mount.js';
import { LONG_PILES } from '../../support/solitaire-games.js';

const sceneOf = (deal, moves = []) =>
  solitaireScene(deckOf(deal), startSolitaire(deal).replay(moves).log.state);

let table;
let intents;
const all = (selector) => [...table.shadowRoot.querySelectorAll(selector)];
const pileOf = (name) => all(`kc-pile[pile="${name}"]`)[0];
const marked = (mark) => all(`kc-pile[mark="${mark}"]`).map(({ pile }) => pile);

async function show(properties) {
  Object.assign(table, properties);
  await until(() => table.hasUpdated && all('kc-card').length);
  await table.updateComplete;
  await Promise.all(all('kc-card, kc-pile').map((element) => element.updateComplete));
}

beforeEach(() => {
  table = document.body.appendChild(document.createElement('kc-table'));
  table.style.cssText = 'width: 320px; height: 420px';
  intents = [];
  table.addEventListener('kc-intent', ({ detail }) => intents.push(detail));
});
afterEach(() => table.remove());

describe('<kc-table>', () => {
  it('keeps the same 52 cards in one order, with no face on those of the stock', async () => {
    await show({ scene: sceneOf(1) });
    const cards = all('kc-card');
    const faces = () => cards.flatMap(({ card }) => card ?? []);
    expect(cards).to.have.length(52);
    expect(faces()).to.eql(deckOf(1).slice(0, 5));
    await show({ scene: sceneOf(1, ['sw', 'd']) });
    expect(all('kc-card').every((card, place) => card === cards[place])).to.equal(true);
    expect(faces()).to.eql(deckOf(1).slice(0, 6));
  });

  it('puts each pile’s box on its top card, inside the table', async () => {
    const scene = sceneOf(LONG_PILES.deal, LONG_PILES.moves);
    await show({ scene });
    const frame = table.getBoundingClientRect();
    expect(all('kc-pile').map(({ pile }) => pile)).to.have.members([...'nwces1234td']);
    for (const { name, cards } of scene.piles.filter((pile) => pile.cards.length)) {
      const box = pileOf(name).getBoundingClientRect();
      const top = all('kc-card')[cards.at(-1).id].getBoundingClientRect();
      for (const side of ['left', 'top', 'right', 'bottom'])
        expect(box[side], `${name} ${side}`).to.be.closeTo(top[side], 1);
      expect(box.left >= frame.left && box.right <= frame.right, name).to.equal(true);
      expect(box.top >= frame.top && box.bottom <= frame.bottom, name).to.equal(true);
    }
  });

  it('keeps a drag that begins while the last move is still being drawn', async () => {
    await show({ scene: sceneOf(1), duration: 100, movesFrom: () => ['nc'] });
    function point(type, name) {
      const { x, y } = pileOf(name).getBoundingClientRect();
      const at = { clientX: x + 20, clientY: y + 20, bubbles: true, composed: true };
      pileOf(name).dispatchEvent(new PointerEvent(type, at));
    }
    table.scene = sceneOf(1, ['d']);
    const painted = table.sendCardsAhead();
    point('pointerdown', 'n');
    point('pointermove', 'c');
    await painted;
    await table.updateComplete;
    point('pointerup', 'c');
    expect(intents).to.eql([{ from: 'n', to: 'c' }]);
  });

  it('opens a folded waste at a tap on its tabs, which plays nothing', async () => {
    table.style.cssText = 'width: 260px; height: 310px';
    await show({ scene: sceneOf(1, Array(40).fill('d')) });
    const tabs = () => pileOf('t').shadowRoot.querySelectorAll('.tabs g');
    const tap = () =>
      tabs()[0].dispatchEvent(new MouseEvent('click', { bubbles: true, composed: true }));
    const folded = tabs().length;
    tap();
    await show({});
    expect(tabs())
      .to.have.length(40)
      .and.to.have.length.above(folded + 1);
    tap();
    await show({});
    expect(tabs()).to.have.length(folded);
    expect(intents).to.eql([]);
  });

  it('lists the cards of the stock alike, whatever their order', async () => {
    table.style.cssText = 'width: 1000px; height: 700px';
    const { state } = startSolitaire(1).replay(['d']).log;
    const describe = () => ({ label: '', contents: { heading: 'Left', items: [] } });
    const listOf = async (d) => {
      await show({ describe, scene: solitaireScene(deckOf(1), { ...state, d }) });
      return pileOf('d').shadowRoot.querySelector('.list');
    };
    const drawn = (await listOf(state.d)).innerHTML;
    const list = await listOf(state.d.toReversed());
    expect(list.innerHTML).to.equal(drawn);
    expect(list.querySelectorAll('g:not(.gone)')).to.have.length(46);
  });

  it('has one tab stop, which follows the focus', async () => {
    await show({ scene: sceneOf(1) });
    pileOf('c').focus();
    await show({});
    const stops = all('kc-pile').filter((pile) => pile.shadowRoot.querySelector('[tabindex="0"]'));
    expect(stops.map(({ pile }) => pile)).to.eql(['c']);
  });

  it('takes a screen reader’s click as a tap, and leaves the move to its owner', async () => {
    await show({ scene: sceneOf(1) });
    pileOf('s').shadowRoot.querySelector('button').click();
    pileOf('n').shadowRoot.querySelector('button').click();
    expect(intents).to.eql([{ from: 's' }, { from: 'n' }]);
  });

  it('marks the targets that the scene allows, until the scene changes', async () => {
    await show({ scene: { ...sceneOf(1), moves: ['n1', 'ne', 'sw'] }, look: { pickFirst: true } });
    pileOf('n').click();
    await show({});
    expect(marked('target')).to.have.members(['1', 'e']);
    await show({ scene: sceneOf(1, ['d']) });
    expect([...marked('target'), ...marked('lifted')]).to.eql([]);
  });

  it('drags the cards of a run from the tab that was pressed', async () => {
    await show({ scene: sceneOf(LONG_PILES.deal, LONG_PILES.moves) });
    const send = (type, over) => {
      const { x, y, width, height } = over.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2 };
      pileOf('n').dispatchEvent(new PointerEvent(type, { ...at, bubbles: true, composed: true }));
    };
    send('pointerdown', pileOf('n').shadowRoot.querySelectorAll('.tabs rect')[2]);
    send('pointermove', pileOf('s'));
    expect(all('kc-card.held')).to.have.length(3);
    send('pointerup', pileOf('s'));
    expect(intents).to.eql([{ from: 'n', to: 's', count: 3 }]);
  });

  it('takes more of a run with Shift and Up, and fewer with Down', async () => {
    const movesFrom = (pile, count) => (count === 2 ? [`${pile}n`] : []);
    await show({ scene: sceneOf(LONG_PILES.deal, LONG_PILES.moves), movesFrom });
    pileOf('c').focus();
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown'])
      table.handleKey({ key, shiftKey: true });
    await show({});
    expect(marked('target')).to.eql(['n']);
    for (const key of ['ArrowUp', ' ']) table.handleKey({ key });
    expect(intents).to.eql([{ from: 'c', to: 'n', count: 2 }]);
  });

  it('marks a hint beside a mistake, a turn of the stock included', async () => {
    await show({ scene: sceneOf(1), marks: { hint: 'sw', mistake: 'd' } });
    expect(marked('hint')).to.have.members(['s', 'w']);
    expect(marked('mistake')).to.eql(['d']);
  });

  it('ends with every card in its place, however its motion was interrupted', async () => {
    const { deal, moves } = LONG_PILES;
    const looks = () =>
      all('kc-card').map((card) => {
        const { transform, zIndex, visibility } = getComputedStyle(card);
        return [transform, zIndex, visibility, card.card];
      });
    await show({ scene: sceneOf(deal, moves) });
    const still = looks();
    await show({ duration: 40, dealId: 'again', scene: sceneOf(deal) });
    expect(table.shadowRoot.getAnimations()).not.to.eql([]);
    for (const count of [30, 5, 60, moves.length])
      await show({ scene: sceneOf(deal, moves.slice(0, count)) });
    await until(() => table.shadowRoot.getAnimations().length === 0);
    // An animation counts as over before the frame that sends its `finish` event.
    await new Promise(requestAnimationFrame);
    expect(looks()).to.eql(still);
  });
});
