import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { GameDefinition, GamePages, HelpSection } from '../game-definition.ts';
import { ICONS, icon } from '../icons.ts';
import { Dialog, defineDialog } from './dialog.ts';
import { fieldStyles, segments } from './fields.ts';
import { keysDialog } from './keys.ts';
import { cardsOf, fan, figureStyles } from './figures.ts';
import { dialogsWords } from './words.ts';
import { buttons } from '../buttons.ts';
import { currentGame } from '../feature.ts';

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

  @state() private chosen?: GameDefinition;
  /** In the order of the games. */
  pages!: readonly GamePages[];

  private get game(): GameDefinition {
    return this.chosen ?? currentGame(this.services);
  }

  protected get heading(): string {
    return this.words.say('help');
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
    const say = words.speaker(dialogsWords);
    const playing = this.services.presenter?.session.details;
    const pages = this.pages[this.services.games.indexOf(this.game)];
    const sections = pages.help(words, playing?.game === this.game.name ? playing : undefined);
    const showTips = (): void => this.leave(() => this.services.presenter?.showTipsAgain());
    return html`
      <p class="soft">${say('help.which')} ${say('help.third')}</p>
      ${segments(
        say('help.game'),
        this.services.games,
        this.game,
        (game) => game.describe(words).title,
        (game) => (this.chosen = game),
      )}
      ${sections.map((section) => this.renderSection(section))}
      <h3>${say('help.controls')}</h3>
      <p>${say('help.controls.text')}</p>
      ${buttons({ label: say('help.keys'), run: () => this.dialogs.open(keysDialog()) }, { label: say('help.pointers'), run: showTips })}
    `;
  }
}

const create = defineDialog('help', HelpDialog);

export const helpDialog = async (games: readonly GameDefinition[]): Promise<Dialog> =>
  create({ pages: await Promise.all(games.map((game) => game.loadPages())) });
