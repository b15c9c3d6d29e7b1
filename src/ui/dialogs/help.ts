import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { GAMES, type GameName } from '../../core/record.ts';
import { WIN_PERCENT } from '../../games/solitaire/search/figures.ts';
import { ICONS, icon } from '../icons.ts';
import { fieldStyles, segments } from './fields.ts';
import { cardsOf, fan, figureStyles } from './figures.ts';
import { helpWords } from '../../i18n/en/help.ts';
import { Panel, definePanel } from './dialog.ts';

/** Each rule, and its picture: the first cards go onto the second. */
const RULES = {
  solitaire: { corners: ['4H', 'AH 2H 3H'], cross: ['6S', '9C 8D 7D'], stock: ['? ?', 'JC 4D 9S'] },
  family: {
    turn: ['? ?', '2C 5H 5S 8D TC JH QS'],
    build: ['7S', 'TH 9C 8D'],
    kings: ['QH', 'KS'],
    piles: ['6D 5C 4H', '9S 8H 7C'],
  },
} as const;

type Rule = keyof typeof RULES.solitaire | keyof typeof RULES.family;

class HelpPanel extends Panel {
  static override styles = [
    Panel.styles,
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

  @state() private chosen?: GameName;

  protected get heading(): string {
    return this.room.say('help');
  }

  protected renderBody(): TemplateResult {
    const { room } = this;
    const say = room.speaker(helpWords);
    const game = this.chosen ?? room.presenter?.session.facts.game ?? 'solitaire';
    const list = (heading: string, items: string[]): TemplateResult =>
      html`<h3>${heading}</h3>
        <ul>
          ${items.map((item) => html`<li>${item}</li>`)}
        </ul>`;
    const rules = (Object.entries(RULES[game]) as [Rule, readonly string[]][]).map(
      ([rule, [from, onto]]) =>
        html`<h3>${say(`help.${rule}`)}</h3>
          <div class="figure">
            ${fan(room, cardsOf(from))}${icon(ICONS.redo)}${fan(room, cardsOf(onto))}
          </div>
          <p>${say(`help.${rule}.text`)}</p>`,
    );
    const more =
      game === 'solitaire'
        ? html`${list(
              say('help.tips'),
              (['bury', 'space', 'run', 'low'] as const).map((tip) => say(`help.tip.${tip}`)),
            )}
            <h3>${say('help.solver')}</h3>
            <p>${say('help.solver.text', WIN_PERCENT)}</p>
            <p>${say('help.coach.text')}</p>`
        : html`<h3>${say('help.score')}</h3>
            <p>${say('help.score.text')}</p>
            ${list(
              say('help.variations'),
              (['quick', 'kingsFirst', 'drawAtEnd'] as const).map((rule) =>
                say(`help.variation.${rule}`),
              ),
            )}
            ${list(
              say('help.tips'),
              (['open', 'sides', 'awkward', 'kings'] as const).map((tip) => say(`help.tip.${tip}`)),
            )}`;
    const pointAgain = (): void => this.leave(() => room.presenter?.restartPointers());
    return html`
      <p class="soft">${say('help.which')}</p>
      ${segments(
        say('help.game'),
        GAMES,
        game,
        (name) => room.say(name),
        (name) => (this.chosen = name),
      )}
      ${rules} ${more}
      <h3>${say('help.controls')}</h3>
      <p>${say('help.controls.text')}</p>
      <div class="buttons">
        <button class="button" @click=${() => room.stage.open('keys')}>${say('help.keys')}</button>
        <button class="button" @click=${pointAgain}>${say('help.pointers')}</button>
      </div>
    `;
  }
}

export const create = definePanel('help', HelpPanel);
