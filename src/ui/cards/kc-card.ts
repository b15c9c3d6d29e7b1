import { consume } from '@lit/context';
import { css } from 'lit';
import { property } from 'lit/decorators.js';
import { rankOf, suitOf, type Card } from '../../core/cards.ts';
import { StyledElement } from '../table/element.ts';
import { BACKS, drawBack } from './backs.ts';
import { drawFace } from './face.ts';
import { indicesContext, rankPath, type OwnIndices } from './glyphs.ts';
import { shape } from './paint.ts';

export { BACKS };

const SUIT_CLASSES = ['clubs', 'diamonds', 'hearts', 'spades'];

/**
 * One playing card, as wide as its parent. It is a picture only: its parent names it for assistive
 * technology, and gives it any shadow or motion.
 *
 * @cssprop --kc-card-face - The paper.
 * @cssprop --kc-card-red - Hearts and diamonds; hearts alone in four colours.
 * @cssprop --kc-card-black - Spades and clubs; spades alone in four colours.
 * @cssprop --kc-card-back - The ground of the back's pattern.
 */
export class KcCard extends StyledElement {
  protected static override showsText = false;
  static override styles = css`
    :host {
      display: block;
      aspect-ratio: 5/7;
      border-radius: 8%/5.714%;
      background: var(--kc-card-face, #fffdf7);
      /* The suits' colours carry the rules, and they bring their own paper for contrast. */
      forced-color-adjust: none;
      color-scheme: only light;
    }
    svg {
      display: block;
      width: 100%;
      /* Not inherited, or each frame of a card's motion would restyle its drawing. */
      border-radius: 8%/5.714%;
      box-shadow: inset 0 0 0 1px #1c223038;
      color: var(--kc-card-black, #1c2230);
      fill: none;
      stroke: #1c2230;
      stroke-width: 1.2;
      stroke-linecap: round;
      stroke-linejoin: round;
      /* The table marks a card with this, which would otherwise restyle every path. */
      --mark: none;
      --pip-outline: 0;
      --pip-opacity: 1;
    }
    .diamonds,
    .hearts {
      color: var(--kc-card-red, #c4262e);
    }
    /* Warm suits are hollow and cool ones solid, so the two groups differ without colour too. */
    .four.diamonds,
    .four.hearts {
      --pip-outline: 2;
      --pip-opacity: 0.2;
    }
    .four.diamonds {
      color: #c25400;
    }
    .four.clubs {
      color: #14549e;
    }
    .lattice {
      color: var(--kc-card-back, #8f1f2b);
    }
    .waves {
      color: var(--kc-card-back, #17587e);
    }
    .stars {
      color: var(--kc-card-back, #33275e);
    }
  `;

  /** The card to show. Without one the card lies face down, and no face is in the DOM. */
  @property({ type: Number }) card?: Card;
  /** A huge rank and suit in place of pips and court figures. */
  @property({ type: Boolean, attribute: 'large-print' }) largePrint = false;
  /** Orange diamonds and blue clubs, with both warm suits hollow. */
  @property({ type: Boolean, attribute: 'four-colour' }) fourColour = false;
  /** One of `BACKS`; any other name gives the first. */
  @property() back: string = BACKS[0];

  /** Wholly covered by other cards, so not worth drawing. */
  @property({ type: Boolean, reflect: true }) buried = false;

  @consume({ context: indicesContext, subscribe: true }) private indices: OwnIndices;

  override render(): SVGElement | undefined {
    if (this.buried) return undefined;
    // Removing the attribute leaves null.
    const card = this.card ?? undefined;
    const picture = (palette: string, art: SVGElement[]): SVGElement =>
      shape('svg', { class: palette, viewBox: '0 0 100 140', 'aria-hidden': true }, ...art);
    if (card === undefined) {
      const back = BACKS.find((name) => name === this.back) ?? BACKS[0];
      return picture(back, drawBack(back));
    }
    const letter = rankPath(rankOf(card), this.indices);
    return picture(
      SUIT_CLASSES[suitOf(card)] + (this.fourColour ? ' four' : ''),
      drawFace(card, letter, this.largePrint),
    );
  }
}
