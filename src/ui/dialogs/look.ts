import { css, html, type TemplateResult } from 'lit';
import type { ScenePile } from '../../core/scene.ts';
import { bySuit } from '../describe-pile.ts';
import { dialogsWords } from './words.ts';
import type { Session } from '../../play/session.ts';
import { fan, figureStyles } from './figures.ts';
import { Dialog, defineDialog } from './dialog.ts';

/** Every card that lies face up, however deep in its pile, and those known to be in the stock. */
class LookDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    figureStyles,
    css`
      :host {
        --width: 760px;
      }
      dl {
        display: flex;
        flex-wrap: wrap;
        gap: 10px 20px;
        margin: 0;
        --card: 60px;
      }
      :host([wide]:not([low])) dl {
        --card: 84px;
      }
      .stock {
        margin-top: 16px;
      }
      .stock dd + dd {
        display: inline-block;
        margin: 6px 10px 0 0;
      }
      dt {
        font-weight: 600;
      }
      dd {
        margin: 2px 0 0;
      }
    `,
  ];

  session!: Session;

  protected override dismiss(): void {
    this.dialogs.back();
  }

  protected get heading(): string {
    return this.words.speaker(dialogsWords)('look.heading');
  }

  protected renderBody(): TemplateResult {
    const { words, preferences, session } = this;
    const say = words.speaker(dialogsWords);
    const piles = session.scene.piles.filter(({ spread }) => spread);
    // The waste hides the most, so it comes first.
    piles.sort((one, other) => Number(other.place === 'tray') - Number(one.place === 'tray'));
    const faces = ({ cards }: ScenePile) => cards.map(({ face }) => face);
    const stock = bySuit(session.scene.piles.flatMap(({ holds = [] }) => holds));
    return html`
      <p class="soft">${say('look.order')}</p>
      <dl>
        ${piles.map(
          (pile) =>
            html`<div>
              <dt>${words.pileName(pile.name)}</dt>
              <dd class="soft">
                ${pile.cards.length ? fan(words, preferences.values, faces(pile)) : say('look.empty')}
              </dd>
            </div>`,
        )}
      </dl>
      ${
        stock.length
          ? html`<dl class="stock">
              <div>
                <dt>${words.say('pile.holds')}</dt>
                <dd class="soft">${say('look.bySuit')}</dd>
                ${stock.map((suit) => html`<dd>${fan(words, preferences.values, suit)}</dd>`)}
              </div>
            </dl>`
          : undefined
      }
    `;
  }
}

export const lookDialog = defineDialog('look', LookDialog);
