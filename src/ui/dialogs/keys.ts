import { css, html, type TemplateResult } from 'lit';
import { Panel, definePanel } from './dialog.ts';

export const keyWords = {
  'keys.heading': 'Keys',
  'keys.arrowKeys': 'Arrows',
  'keys.enterKey': 'Enter',
  'keys.spaceKey': 'Space',
  'keys.escapeKey': 'Esc',
  'keys.arrow': 'Go to a neighbouring pile or card',
  'keys.enter': 'Play the card to its best place',
  'keys.space': 'Pick the card up, then put it where you choose',
  'keys.escape': 'Put the card back, or close a dialog',
  'keys.D': 'Take the next card of the stock',
  'keys.E': 'End your turn, in the family game',
  'keys.U': 'Undo',
  'keys.R': 'Redo',
  'keys.H': 'Hint',
  'keys.L': 'Look inside the piles',
  'keys.N': 'New deal; the unfinished game is kept',
  'keys.M': 'Menu',
  'keys.?': 'This list',
};

const NAMED = ['arrow', 'enter', 'space', 'escape'] as const;
const LETTERS = ['D', 'E', 'U', 'R', 'H', 'L', 'N', 'M', '?'] as const;

class KeysPanel extends Panel {
  static override styles = [
    Panel.styles,
    css`
      dl {
        display: grid;
        grid-template-columns: auto 1fr;
        align-items: center;
        gap: 8px 14px;
        margin: 6px 0 0;
      }
      dt {
        padding: 2px 8px;
        border: 1px solid var(--line);
        border-bottom-width: 3px;
        border-radius: 7px;
        font-weight: 600;
        justify-self: end;
      }
      dd {
        margin: 0;
      }
    `,
  ];

  protected get heading(): string {
    return this.room.speaker(keyWords)('keys.heading');
  }

  protected renderBody(): TemplateResult {
    const say = this.room.speaker(keyWords);
    const entries = [
      ...NAMED.map((key) => [
        say(key === 'arrow' ? 'keys.arrowKeys' : `keys.${key}Key`),
        say(`keys.${key}`),
      ]),
      ...LETTERS.map((key) => [key, say(`keys.${key}`)]),
    ];
    return html`<dl>
      ${entries.map(
        ([key, use]) =>
          html`<dt>${key}</dt>
            <dd>${use}</dd>`,
      )}
    </dl>`;
  }
}

export const create = definePanel('keys', KeysPanel);
