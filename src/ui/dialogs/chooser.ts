import { LitElement, css, html, type TemplateResult } from 'lit';
import { parseCard } from '../../core/cards.ts';
import { GAMES, type GameName } from '../../core/record.ts';
import { define } from '../table/define.ts';
import type { Room } from '../game/room.ts';
import { controlStyles } from '../theme.ts';

export const chooserWords = {
  'chooser.ask': 'Two games share this name. Which shall it be?',
  'chooser.solitaire': 'A patience for one. Bring every card home to the corners.',
  'chooser.family': 'For two to four, people or bots. Be first to empty your hand.',
};

const PICTURES = { solitaire: ['3S', '2H', 'AS'], family: ['JS', 'QH', 'KC'] };

/** A newcomer's first screen. It is no `Panel`, whose code would then load before the first move. */
class Chooser extends LitElement {
  static override styles = [
    controlStyles,
    css`
      .dialog {
        position: absolute;
        inset: 0;
        display: flex;
        flex-wrap: wrap;
        place-content: safe center;
        gap: 12px 20px;
        padding: 12px 20px;
        overflow: auto;
        background: radial-gradient(#fff2, #0000 70%) var(--felt);
        text-align: center;
      }
      h2,
      p {
        width: 100%;
        margin: 0;
      }
      h2,
      b {
        display: block;
        font: 700 22px/1.4 var(--kc-font, Georgia, serif);
      }
      h2 {
        color: var(--accent);
        font-size: clamp(30px, 9cqmin, 60px);
      }
      button {
        width: min(100%, 340px);
        padding: 18px 20px 14px;
        border-color: #fff3;
        border-radius: 20px;
        background: #0003;
      }
      kc-card {
        display: inline-block;
        width: clamp(54px, 11cqh, 92px);
        rotate: 0deg;
        margin: 0 -12px;
        box-shadow: 0 2px 6px #0006;
        transform-origin: 50% 100%;
      }
      kc-card:first-of-type {
        rotate: -12deg;
      }
      kc-card:last-of-type {
        rotate: 12deg;
      }
    `,
  ];

  room!: Room;
  uninvited = false;

  private choose(game: GameName): void {
    const { dealer, stage } = this.room;
    dealer.notePlayed(game);
    stage.close();
    void dealer.open(game);
  }

  override firstUpdated(): void {
    if (!this.uninvited) this.renderRoot.querySelector('div')?.focus();
  }

  override render(): TemplateResult {
    const { room } = this;
    const say = room.speaker(chooserWords);
    return html`<div class="dialog" role="dialog" aria-labelledby="heading" tabindex="-1">
      <h2 id="heading">${room.say('title')}</h2>
      <p>${say('chooser.ask')}</p>
      ${GAMES.map(
        (game) =>
          html`<button class="game" @click=${() => this.choose(game)}>
            ${PICTURES[game].map((card) => html`<kc-card .card=${parseCard(card)}></kc-card>`)}
            <b>${room.say(game)}</b> ${say(`chooser.${game}`)}
          </button>`,
      )}
    </div>`;
  }
}

define('kc-chooser-panel', Chooser);

export const createChooser = (): Chooser => document.createElement('kc-chooser-panel') as Chooser;
