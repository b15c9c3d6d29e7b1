import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { controllerContext, gamesContext, type Controller } from '../contexts.ts';
import type { GameDefinition } from '../game-definition.ts';
import { Dialog, defineDialog } from './dialog.ts';
import { cardsOf } from './figures.ts';

/** A newcomer's first screen. */
class Chooser extends Dialog {
  static override styles = [
    Dialog.styles,
    css`
      .dialog {
        position: absolute;
        inset: 0;
        justify-content: safe center;
        width: auto;
        max-height: none;
        border-radius: 0;
        background: radial-gradient(#fff2, #0000 70%) var(--felt);
        color: #fff;
        text-align: center;
        animation: none;
        --focus: #fff;
      }
      .body {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 12px 20px;
      }
      p {
        width: 100%;
        margin: 0;
      }
      b {
        display: block;
        font: 700 var(--title) / 1.4 var(--display);
      }
      h2 {
        padding-right: 12px;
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

  @consume({ context: gamesContext }) private games!: readonly GameDefinition[];
  @consume({ context: controllerContext }) private controller!: Controller;
  protected override closable = false;

  protected get heading(): string {
    return this.words.say('title');
  }

  private choose(game: string): void {
    this.controller.notePlayed(game);
    this.leave(() => this.controller.open(game));
  }

  protected renderBody(): TemplateResult {
    return html`<p>${this.words.say('chooser.ask')}</p>
      ${this.games.map((game) => {
        const { title, about } = game.describe(this.words);
        return html`<button class="game" @click=${() => this.choose(game.name)}>
          ${cardsOf(game.emblem).map((card) => html`<kc-card .card=${card}></kc-card>`)}
          <b>${title}</b> ${about}
        </button>`;
      })}`;
  }
}

export const createChooser = defineDialog('chooser', Chooser);
