import { consume } from '@lit/context';
import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { helpWords } from '../../i18n/en/help.ts';
import type { Preferences } from '../../play/preferences.ts';
import { faultsContext, gamesContext, preferencesContext, presenterContext } from '../contexts.ts';
import type { GameDefinition, GameHelp, HelpSection } from '../game-definition.ts';
import { ICONS, icon } from '../icons.ts';
import type { Presenter } from '../presenter.ts';
import type { Faults } from '../services/faults.ts';
import { Dialog, defineDialog } from './dialog.ts';
import { fieldStyles, segments } from './fields.ts';
import { cardsOf, fan, figureStyles } from './figures.ts';

class HelpDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    figureStyles,
    css`
      :host {
        --width: 560px;
      }
      .figure {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 10px;
        padding: 12px 6px;
        border-radius: 12px;
        background: var(--felt);
        color: var(--accent);
        --card: 50px;
      }
      .figure .icon {
        margin: 0;
      }
      ul {
        margin: 0;
        padding-left: 20px;
      }
      li {
        margin: 6px 0;
      }
    `,
  ];

  @consume({ context: gamesContext }) private games!: readonly GameDefinition[];
  @consume({ context: preferencesContext }) private preferences!: Preferences;
  @consume({ context: presenterContext, subscribe: true }) private presenter?: Presenter;
  @consume({ context: faultsContext }) private faults!: Faults;
  @state() private chosen?: GameDefinition;
  private help?: GameHelp;

  private get game(): GameDefinition {
    const playing = this.presenter?.session.details.game;
    return this.chosen ?? this.games.find(({ name }) => name === playing) ?? this.games[0];
  }

  protected get heading(): string {
    return this.words.say('help');
  }

  /** Waits for the game's rules, so that the dialog does not appear empty and then grow. */
  protected override async scheduleUpdate(): Promise<void> {
    this.help = await this.game.loadHelp().catch(this.faults.caught);
    await super.scheduleUpdate();
  }

  private renderSection({ heading, figure, paragraphs, items }: HelpSection): TemplateResult {
    const [from, onto] = (figure ?? []).map((cards) =>
      fan(this.words, this.preferences.values, cardsOf(cards)),
    );
    return html`<h3>${heading}</h3>
      ${figure ? html`<div class="figure">${from}${icon(ICONS.redo)}${onto}</div>` : nothing}
      ${paragraphs?.map((text) => html`<p>${text}</p>`)}
      ${
        items &&
        html`<ul>
          ${items.map((item) => html`<li>${item}</li>`)}
        </ul>`
      }`;
  }

  protected renderBody(): TemplateResult {
    const { words } = this;
    const say = words.speaker(helpWords);
    const playing = this.presenter?.session.details;
    const showTips = (): void => this.leave(() => this.presenter?.restartTips());
    return html`
      <p class="soft">${say('help.which')} ${say('help.third')}</p>
      ${segments(
        say('help.game'),
        this.games,
        this.game,
        (game) => game.describe(words).title,
        (game) => (this.chosen = game),
      )}
      ${this.help?.sections(words, playing?.game === this.game.name ? playing : undefined).map((section) => this.renderSection(section))}
      <h3>${say('help.controls')}</h3>
      <p>${say('help.controls.text')}</p>
      <div class="buttons">
        <button class="button" @click=${() => this.dialogs.open(import('./keys.ts'))}>
          ${say('help.keys')}
        </button>
        <button class="button" @click=${showTips}>${say('help.pointers')}</button>
      </div>
    `;
  }
}

export const create = defineDialog('help', HelpDialog);
