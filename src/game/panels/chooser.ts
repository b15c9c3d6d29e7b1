import { css, html, type TemplateResult } from 'lit';
import { GAMES, type GameName } from '../../engine/record.ts';
import { cardsOf, fan, figureStyles } from './figures.ts';
import { Panel, definePanel } from './panel.ts';

export const chooserWords = {
  'chooser.ask': 'Two games share this name. Which shall it be?',
  'chooser.solitaire': 'A patience for one. Bring every card home to the corners.',
  'chooser.family': 'For two to four, people or bots. Be first to empty your hand.',
};

const PICTURES = { solitaire: 'AS 2S 3S', family: 'KC QH JS' };

class ChooserPanel extends Panel {
  static override styles = [
    Panel.styles,
    figureStyles,
    css`
      .game {
        display: flex;
        align-items: center;
        gap: 16px;
        width: 100%;
        margin-top: 10px;
        padding: 14px;
        border-radius: 16px;
        background: var(--felt);
        color: #fff;
        text-align: start;
        --card: 54px;
      }
      .game:active {
        background: var(--felt);
      }
      .fan {
        flex-wrap: nowrap;
      }
      b {
        display: block;
        font: 700 20px/1.3 var(--kc-font, Georgia, serif);
      }
    `,
  ];

  protected get heading(): string {
    return this.room.say('title');
  }

  private choose(game: GameName): void {
    this.room.dealer.notePlayed(game);
    this.leave(() => this.room.dealer.open(game));
  }

  protected renderBody(): TemplateResult {
    const { room } = this;
    const say = room.speaker(chooserWords);
    return html`
      <p class="soft">${say('chooser.ask')}</p>
      ${GAMES.map(
        (game) =>
          html`<button class="game" @click=${() => this.choose(game)}>
            <span aria-hidden="true">${fan(room, cardsOf(PICTURES[game]))}</span>
            <span><b>${room.say(game)}</b> ${say(`chooser.${game}`)}</span>
          </button>`,
      )}
    `;
  }
}

export const create = definePanel('chooser', ChooserPanel);
