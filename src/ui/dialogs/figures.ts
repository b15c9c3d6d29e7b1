import { css, html, type TemplateResult } from 'lit';
import { parseCard, type Card } from '../../core/cards.ts';
import type { Room } from '../game/room.ts';

export const figureStyles = css`
  .fan {
    display: inline-flex;
    flex-wrap: wrap;
    row-gap: 6px;
    padding-right: calc(var(--card) * 0.66);
    vertical-align: middle;
  }
  .fan kc-card {
    width: var(--card);
    margin-right: calc(var(--card) * -0.66);
    box-shadow: 0 1px 3px #0005;
  }
`;

/** Cards in move text, such as `AH 2H 3H`; `?` is one that lies face down. */
export const cardsOf = (text: string): (Card | undefined)[] => text.split(' ').map(parseCard);

/** Real cards, overlapping from left to right, as the player has chosen to see them. */
export function fan(room: Room, cards: readonly (Card | undefined)[]): TemplateResult {
  const { largePrint, fourColour, back } = room.settings;
  const names = cards.map((card) =>
    card === undefined ? room.pileName('d') : room.cardName(card),
  );
  return html`<span class="fan" role="img" aria-label=${names.join(', ')}>
    ${cards.map(
      (card) =>
        html`<kc-card
          .card=${card}
          .largePrint=${largePrint}
          .fourColour=${fourColour}
          .back=${back}
        ></kc-card>`,
    )}
  </span>`;
}
