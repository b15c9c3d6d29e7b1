import { css, html, type TemplateResult } from 'lit';
import { parseCard, type Card } from '../../core/cards.ts';
import type { Words } from '../../i18n/words.ts';
import type { Settings } from '../../storage/settings.ts';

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
export function fan(
  words: Words,
  { largePrint, fourColour, back }: Settings,
  cards: readonly (Card | undefined)[],
): TemplateResult {
  const names = cards.map((card) =>
    card === undefined ? words.pileName('d') : words.cardName(card),
  );
  return html`<span class="fan" role="img" aria-label=${words.list(names, 'unit')}>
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
