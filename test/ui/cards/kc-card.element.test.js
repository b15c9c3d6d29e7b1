import { expect } from 'chai';
import { render } from 'lit';
import { DECK_SIZE, isRed, parseCard, rankOf } from '../../../src/core/cards.ts';
import { rankGlyph, suitGlyph } from '../../../src/ui/cards/glyphs.ts';
import { BACKS, KcCard } from '../../../src/ui/cards/kc-card.ts';

customElements.define('kc-card', KcCard);

const upTo = (count) => [...Array(count).keys()];
const DECK = upTo(DECK_SIZE);
const ACES = ['AC', 'AD', 'AH', 'AS'].map(parseCard);
const STRIPS = { left: { width: 26, height: 140 }, top: { width: 100, height: 30 } };

let stage;

beforeEach(() => {
  stage = document.body.appendChild(document.createElement('div'));
  // One pixel to a unit of the drawing.
  stage.style.width = '100px';
});

afterEach(() => stage.remove());

async function show(properties) {
  const element = Object.assign(document.createElement('kc-card'), properties);
  stage.append(element);
  await element.updateComplete;
  return element;
}

const showAll = (cards, properties) =>
  Promise.all(cards.map((card) => show({ card, ...properties })));
const all = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
const styleOf = (element, selector) => getComputedStyle(all(element, selector)[0]);
const markup = (element) => element.shadowRoot.innerHTML.replace(/<!--.*?-->/g, '');
const channels = (colour) => colour.match(/\d+/g).map(Number);

/** The box of every rank or pip, in the card's units and with its stroke. The turned copy aside. */
function marks(element, selector) {
  return all(element, selector).flatMap((path) =>
    (path.getAttribute('d').match(path.matches('.pip') ? /M[^M]+/g : /.+/g) ?? []).map((d) => {
      const probe = path.cloneNode();
      probe.setAttribute('d', d);
      path.after(probe);
      const { x, y, width, height } = probe.getBBox();
      probe.remove();
      const { a: scale, e, f } = path.closest('[transform]').transform.baseVal.consolidate().matrix;
      const rim = parseFloat(getComputedStyle(path).strokeWidth) / 2;
      return {
        shape: path.matches('.pip') ? d.slice(d.indexOf('m')) : d,
        right: e + (x + width + rim) * scale,
        bottom: f + (y + height + rim) * scale,
        repeated: path.closest('#half') !== null,
      };
    }),
  );
}

describe('kc-card', () => {
  it('takes its width from its parent, at five to seven, and leaves its own style alone', async () => {
    const element = await show({ card: 0 });
    const { width, height } = element.getBoundingClientRect();
    expect([width, height]).to.eql([100, 140]);
    expect(element.hasAttribute('style')).to.equal(false);
  });

  it('keeps nothing of its face once turned down, and few elements', async () => {
    const [turned, neverSeen] = await showAll([parseCard('QH'), undefined]);
    turned.card = undefined;
    await turned.updateComplete;
    expect(markup(turned)).to.equal(markup(neverSeen));
    expect(all(turned, '*').length).to.be.at.most(10);
  });

  for (const largePrint of [false, true]) {
    for (const [name, { width, height }] of Object.entries(STRIPS)) {
      it(`tells all 52 apart by the ${name} strip${largePrint ? ' in large print' : ''}`, async () => {
        const inStrip = (mark) => mark.right <= width && mark.bottom <= height;
        const readings = (await showAll(DECK, { largePrint })).map((element) => {
          const rank = marks(element, '.rank, .bold').find(inStrip);
          const suit = marks(element, '.pip').find(inStrip);
          expect(rank && suit, `card ${element.card}`).to.be.an('object');
          return rank.shape + suit.shape;
        });
        expect(new Set(readings).size).to.equal(DECK_SIZE);
      });
    }
  }

  it('shows as many pips as the rank, beside the two in the indices', async () => {
    const numbered = DECK.filter((card) => rankOf(card) >= 1 && rankOf(card) <= 9);
    for (const element of await showAll(numbered)) {
      const count = marks(element, '.pip').reduce((sum, pip) => sum + (pip.repeated ? 2 : 1), 0);
      expect(count - 2, `card ${element.card}`).to.equal(rankOf(element.card) + 1);
    }
  });

  it('draws twelve different courts, and none in large print', async () => {
    const courts = DECK.filter((card) => rankOf(card) >= 10);
    const figure = (element) =>
      all(element, '.skin, .hair, .silver')
        .map((path) => path.outerHTML)
        .join('');
    expect(new Set((await showAll(courts)).map(figure)).size).to.equal(12);
    expect((await showAll(courts, { largePrint: true })).map(figure).join('')).to.equal('');
  });

  it('keeps red and black apart in four colours, by warmth and by hollow pips', async () => {
    const aces = await showAll(ACES, { fourColour: true });
    expect(new Set(aces.map((ace) => styleOf(ace, '.pip').fill)).size).to.equal(4);
    for (const ace of aces) {
      const { fill, fillOpacity } = styleOf(ace, '.pip');
      const [red, , blue] = channels(fill);
      expect(red > blue, 'warm').to.equal(isRed(ace.card));
      expect(fillOpacity < 0.5, 'hollow').to.equal(isRed(ace.card));
    }
  });

  it('gives each back its own pattern and colour, and an unknown name the first', async () => {
    const backs = await Promise.all(BACKS.map((back) => show({ back })));
    expect(new Set(backs.map((back) => all(back, '.weave')[0].outerHTML)).size).to.equal(3);
    expect(new Set(backs.map((back) => styleOf(back, 'rect').fill)).size).to.equal(3);
    expect(markup(await show({ back: 'constructor' }))).to.equal(markup(backs[0]));
  });

  it('reads its options from attributes', async () => {
    stage.innerHTML = '<kc-card large-print four-colour back="stars"></kc-card>';
    expect(stage.firstChild).to.include({ largePrint: true, fourColour: true, back: 'stars' });
  });

  it('turns face down when its card attribute is removed', async () => {
    const element = await show();
    element.setAttribute('card', '0');
    await element.updateComplete;
    expect(all(element, '.rank')).to.have.length(1);
    element.removeAttribute('card');
    await element.updateComplete;
    expect(all(element, '.rank')).to.have.length(0);
  });

  it('takes its colours from custom properties', async () => {
    ['face', 'red', 'black', 'back'].forEach((name, i) =>
      stage.style.setProperty(`--kc-card-${name}`, `rgb(${i}, 9, 9)`),
    );
    const [red, black, down] = await showAll([parseCard('2H'), parseCard('2S'), undefined]);
    const colours = [
      getComputedStyle(red).backgroundColor,
      styleOf(red, '.pip').fill,
      styleOf(black, '.rank').stroke,
      styleOf(down, 'rect').fill,
    ];
    expect(colours).to.eql(upTo(4).map((i) => `rgb(${i}, 9, 9)`));
  });

  it('draws the deck under a strict content security policy with Trusted Types', async () => {
    const frame = document.createElement('iframe');
    frame.srcdoc = `
      <meta http-equiv="Content-Security-Policy" content="default-src 'none';
        script-src ${location.origin} 'nonce-test'; require-trusted-types-for 'script'">
      <body><script type="module" nonce="test">
        import { KcCard } from '${location.origin}/src/ui/cards/kc-card.ts';
        customElements.define('kc-card', KcCard);
      </script>`;
    stage.append(frame);
    await new Promise((resolve) => (frame.onload = resolve));
    const page = frame.contentDocument;
    const cards = [...DECK, undefined].map((card) =>
      Object.assign(page.createElement('kc-card'), { card }),
    );
    const firstViolation = new Promise((resolve) =>
      page.addEventListener('securitypolicyviolation', resolve),
    );
    page.body.append(...cards);
    await Promise.all(cards.map((card) => card.updateComplete));
    expect(styleOf(cards[parseCard('KH')], '.pip').fill).to.equal('rgb(196, 38, 46)');

    // Violations are reported in order, so this deliberate one comes first only if it is alone.
    frame.contentWindow.fetch(location.href).catch(() => {});
    expect((await firstViolation).effectiveDirective).to.equal('connect-src');
  });
});

describe('glyphs', () => {
  it('fit their boxes and take the colour of the text around them', () => {
    stage.style.color = 'rgb(1, 2, 3)';
    render([...upTo(13).map(rankGlyph), ...upTo(4).map(suitGlyph)], stage);
    expect(stage.children).to.have.length(17);
    for (const glyph of stage.children) {
      const box = glyph.viewBox.baseVal;
      const { x, y, width, height } = glyph.firstElementChild.getBBox();
      const { fill, stroke, strokeWidth } = getComputedStyle(glyph.firstElementChild);
      const rim = stroke === 'none' ? 0 : parseFloat(strokeWidth) / 2;
      const margins = [
        x - box.x,
        y - box.y,
        box.x + box.width - x - width,
        box.y + box.height - y - height,
      ];
      expect(Math.min(...margins) - rim, glyph.innerHTML).to.be.at.least(-0.01);
      expect([fill, stroke]).to.include('rgb(1, 2, 3)');
    }
  });
});
