import { css, html, type TemplateResult } from 'lit';
import { dialogsWords } from './words.ts';
import { Dialog, defineDialog } from './dialog.ts';

const NAMED = ['arrow', 'enter', 'space', 'run', 'escape'] as const;
const LETTERS = ['D', 'E', 'U', 'R', 'H', 'L', 'N', 'M', '?'] as const;

class KeysDialog extends Dialog {
  static override styles = [
    Dialog.styles,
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

  protected override dismiss(): void {
    this.dialogs.back();
  }

  protected get heading(): string {
    return this.words.speaker(dialogsWords)('keys.heading');
  }

  protected renderBody(): TemplateResult {
    const say = this.words.speaker(dialogsWords);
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

export const keysDialog = defineDialog('keys', KeysDialog);
