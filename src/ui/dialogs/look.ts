import { css, html, type TemplateResult } from 'lit';
import type { ScenePile } from '../../core/scene.ts';
import { fan, figureStyles } from './figures.ts';
import { Panel, definePanel } from './dialog.ts';

export const lookWords = {
  'look.heading': 'Inside the piles',
  'look.order': 'Each pile from its bottom card to its top.',
  'look.empty': 'Empty',
};

/** Every card that lies face up, however deep in its pile. */
class LookPanel extends Panel {
  static override styles = [
    Panel.styles,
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
        --card: clamp(58px, 11cqmin, 90px);
      }
      dt {
        font-weight: 600;
      }
      dd {
        margin: 2px 0 0;
      }
    `,
  ];

  protected get heading(): string {
    return this.room.speaker(lookWords)('look.heading');
  }

  protected renderBody(): TemplateResult {
    const { room } = this;
    const say = room.speaker(lookWords);
    const piles = room.presenter?.session.scene.piles.filter(({ spread }) => spread) ?? [];
    // The waste hides the most, so it comes first.
    piles.sort((one, other) => Number(other.place === 'tray') - Number(one.place === 'tray'));
    const faces = ({ cards }: ScenePile) => cards.map(({ face }) => face);
    return html`
      <p class="soft">${say('look.order')}</p>
      <dl>
        ${piles.map(
          (pile) =>
            html`<div>
              <dt>${room.pileName(pile.name)}</dt>
              <dd class="soft">
                ${pile.cards.length ? fan(room, faces(pile)) : say('look.empty')}
              </dd>
            </div>`,
        )}
      </dl>
    `;
  }
}

export const create = definePanel('look', LookPanel);
