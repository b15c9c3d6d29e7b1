import { css, html, type TemplateResult } from 'lit';
import { parseCard } from '../../core/cards.ts';
import type { HomeEntry, Services } from '../feature.ts';
import type { GameDefinition } from '../game-definition.ts';
import { crown } from '../logo.ts';
import { controlStyles } from '../theme.ts';
import { chooseGame } from './choose-game.ts';
import { Modal, defineDialog } from './modal.ts';

/** The first screen: each game, and the places that features add. */
class HomeDialog extends Modal {
  static override styles = [
    controlStyles,
    css`
      .dialog {
        position: absolute;
        inset: 0;
        z-index: 1;
        display: flex;
        flex-direction: column;
        padding: var(--kc-safe-area, 0);
        overflow: auto;
        background: var(--cloth) var(--felt);
        color: #fff;
        text-align: center;
        line-height: 1.4;
        --focus: #fff;
        --tint: #ffffff14;
      }
      :host {
        --card: calc(var(--body) * 3.2);
      }
      .top {
        margin-top: auto;
        padding: var(--space) var(--space) 0;
      }
      h2 {
        color: #fff6e3;
        margin: 0;
        font: 700 min(var(--body) * 2.9, 13vw) / 1.2 var(--display);
        text-shadow: 0 2px 6px #0007;
      }
      .crown {
        display: block;
        height: 1.7em;
        margin: auto;
      }
      :host([low]) .crown {
        display: inline;
        height: 0.9em;
      }
      .body {
        display: flex;
        flex: none;
        flex-wrap: wrap;
        justify-content: center;
        gap: 0.7em;
        max-width: 50em;
        margin: 0 auto auto;
        padding: var(--space) var(--body) var(--body);
        outline-offset: -4px;
      }
      p {
        width: 100%;
        margin: 0 0 0.3em;
      }
      .body button {
        flex: 1 1 19em;
        padding: 0.6em 1em;
        border-radius: 1.2em;
        font-weight: 400;
      }
      b {
        display: block;
        font: 700 var(--title) / 1.25 var(--display);
      }
      .game,
      .entry {
        border-color: #e9bb5566;
        background: var(--rail);
      }
      .entry b {
        font-size: var(--large);
      }
      .game {
        display: flex;
        align-items: center;
        gap: 0.9em;
        font-size: var(--small);
        text-align: start;
      }
      .picture {
        position: relative;
        flex: none;
        width: calc(var(--card) * 2.7);
        height: calc(var(--card) * 2.7);
        max-width: 44%;
      }
      kc-card {
        position: absolute;
        top: 50%;
        left: 31.5%;
        width: 37%;
        margin-top: -26%;
        box-shadow: 0 1px 4px #0008;
      }
      :host([low]) {
        --card: calc(var(--body) * 2.3);
      }
      :host([wide]:not([low])) {
        --card: calc(var(--body) * 4.8);
      }
      :host([wide]:not([low])) h2 {
        font-size: calc(var(--body) * 3.6);
      }
      :host([wide]:not([low])) .game {
        flex-direction: column;
        padding: 1.4em;
        text-align: center;
      }
      :host([wide]:not([low])) .picture {
        max-width: none;
      }
    `,
  ];

  entries: readonly HomeEntry[] = [];
  returning = false;

  protected get heading(): unknown {
    return html`${crown()} ${this.words.say('title')}`;
  }

  private choose(game: string): void {
    this.controller.notePlayed(game);
    this.leave(() => chooseGame(game, this.controller, this.dialogs));
  }

  private renderGame(game: GameDefinition): TemplateResult {
    const { title, about } = game.describe(this.words);
    const cards = game.emblem.split(' ').map(parseCard);
    const poseOf = (index: number): string =>
      game.emblemPoses?.[index] ??
      `translateY(190%) rotate(${(index - (cards.length - 1) / 2) * 7}deg) translateY(-190%) scale(1.1)`;
    return html`<button class="game" @click=${() => this.choose(game.name)}>
      <span class="picture">
        ${cards.map((card, index) => html`<kc-card .card=${card} .style=${`transform:${poseOf(index)}`}></kc-card>`)}
      </span>
      <span><b>${title}</b> ${about}</span>
    </button>`;
  }

  private renderEntry(entry: HomeEntry): TemplateResult {
    const { label, note, main = false } = entry;
    return html`<button
      class=${main ? 'button main' : 'entry'}
      ?data-first=${main}
      @click=${() => this.activate(entry)}
    >
      ${note ? html`<b>${label}</b> ${note}` : label}
    </button>`;
  }

  protected renderBody(): TemplateResult {
    const games = this.services.games.map((game) => this.renderGame(game));
    const entries = this.entries.map((entry) => this.renderEntry(entry));
    return this.returning
      ? html`${entries} ${games}`
      : html`<p>${this.words.say('chooser.ask')}</p>
          ${games} ${entries}`;
  }
}

const create = defineDialog('home', HomeDialog);

/** `returning` says that the player has been here before. */
export async function homeDialog(services: Services, returning: boolean): Promise<Modal> {
  const lists = services.features.map(async (feature) => feature.home?.(services, returning) ?? []);
  const entries = (await Promise.all(lists)).flat();
  entries.sort(({ main: one = false }, { main: other = false }) => Number(other) - Number(one));
  return create({ entries, returning });
}
