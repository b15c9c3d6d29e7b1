import { expect } from 'chai';
import { defineElements } from '../../support/elements.js';
import { mount, playAll, unmountAll, until } from '../../support/mount.js';

defineElements();

function textNodesIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [node] : [];
  const children = node.localName === 'style' ? [] : (node.shadowRoot ?? node).childNodes;
  return [...children].flatMap(textNodesIn);
}
const translated = ({ data }) =>
  Object.assign(document.createElement('font'), { textContent: `«${data}»` });
/** Each text, without the marks of a translation or the time of play. */
const wordsOf = (game) =>
  textNodesIn(game)
    .map(({ data }) => data.replace(/[«»]|\d+:\d\d/g, ''))
    .join('');

async function drawn(game) {
  await game.ready;
  await new Promise(requestAnimationFrame);
}

describe('under a page translator', () => {
  afterEach(unmountAll);

  const TRANSLATORS = {
    'replaces each text': (text) => text.replaceWith(translated(text)),
    'adds its own and removes the old': (text) => {
      text.before(translated(text), translated({ data: '' }));
      text.remove();
    },
  };
  const GAMES = [
    [{ game: 'solitaire', deal: 1 }, ['cn', 'd', 'd']],
    [{ game: 'family', seats: 'Ann, Bob', deal: 1 }, ['d', 'p', 'd']],
  ];
  for (const [kind, translate] of Object.entries(TRANSLATORS))
    for (const [attributes, moves] of GAMES)
      it(`that ${kind}, the ${attributes.game} screen follows the game`, async () => {
        const [{ game, heard }, { game: plain }] = [
          await mount(attributes),
          await mount(attributes),
        ];
        for (const move of moves) {
          for (const text of textNodesIn(game))
            if (text.parentNode.localName !== 'font') translate(text);
          for (const each of [game, plain]) playAll(each, [move]);
          await Promise.all([game, plain].map(drawn));
          await until(() => wordsOf(game) === wordsOf(plain));
        }
        // What has not changed stays translated.
        expect(textNodesIn(game).map(({ data }) => data.trim())).to.include('«Undo»');
        expect(heard['kc-error']).to.eql([]);
      });
});

describe('an element that names no game', () => {
  afterEach(unmountAll);

  async function reopen(game, attributes) {
    await game.saved;
    unmountAll();
    return (await mount({ 'storage-key': game.getAttribute('storage-key'), ...attributes })).game;
  }

  it('comes back to the game last played, but not to one that another page named', async () => {
    let { game } = await mount();
    game.game = 'family';
    await game.ready;
    game = await reopen(game);
    expect(game.game).to.equal('family');
    game = await reopen(await reopen(game, { game: 'family' }));
    expect(game.game).to.equal('solitaire');
  });
});
