import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { dialogsWords } from '../../i18n/en/dialogs.ts';
import type { Preferences } from '../../play/preferences.ts';
import { CHOICES, type Settings } from '../../storage/settings.ts';
import { gamesContext, preferencesContext } from '../contexts.ts';
import type { GameDefinition, SwitchName } from '../game-definition.ts';
import { playCue } from '../services/feedback.ts';
import { FELTS } from '../theme.ts';
import { fieldStyles, segments, toggle } from './fields.ts';
import { cardsOf, fan, figureStyles } from './figures.ts';
import { Dialog, defineDialog } from './dialog.ts';

type Listed = 'theme' | 'felt' | 'back' | 'speed' | 'botPace';
const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

class SettingsDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    figureStyles,
    css`
      .sample {
        padding: 12px;
        border-radius: 12px;
        background: var(--felt);
        text-align: center;
        --card: min(64px, 15cqw);
      }
      .swatch {
        width: 32px;
        height: 16px;
        border-radius: 5px;
        box-shadow: 0 0 0 1px #fff8;
        forced-color-adjust: none;
      }
    `,
  ];

  @consume({ context: gamesContext }) private games!: readonly GameDefinition[];
  @consume({ context: preferencesContext }) private preferences!: Preferences;

  protected get heading(): string {
    return this.words.speaker(dialogsWords)('settings.heading');
  }

  protected renderBody(): TemplateResult {
    const { words, preferences } = this;
    const settings = preferences.values as Settings & Record<SwitchName, boolean>;
    const say = words.speaker(dialogsWords);
    const swatch = (choice: string): TemplateResult | undefined =>
      choice in FELTS
        ? html`<span
            class="swatch"
            .style=${`background:${FELTS[choice as Settings['felt']][0]}`}
          ></span>`
        : undefined;
    const choose = (name: Listed, choices: readonly Settings[Listed][]): TemplateResult =>
      segments(
        say(`settings.${name}`),
        choices,
        settings[name],
        (choice) => html`${swatch(choice)}${say(`choice.${choice}`)}`,
        (choice) => preferences.change({ [name]: choice } as object),
      );
    const switches = (...names: SwitchName[]): TemplateResult[] =>
      names.map((name) =>
        toggle(say(`settings.${name}`), say(`settings.${name}.note`), settings[name], (on) => {
          preferences.change({ [name]: on });
          if (on && (name === 'sound' || name === 'vibration')) playCue('home', preferences.values);
        }),
      );
    return html`
      <div class="sample">
        ${fan(words, settings, cardsOf('?'))} ${fan(words, settings, cardsOf('TC 9D 8S 7H'))}
        ${fan(words, settings, cardsOf('KH'))}
      </div>
      <h3>${say('settings.look')}</h3>
      ${choose('theme', CHOICES.theme)} ${choose('felt', CHOICES.felt)}
      ${choose('back', CHOICES.back)} ${switches('largePrint', 'fourColour', 'leftHanded')}
      <h3>${say('settings.help')}</h3>
      ${switches(...this.games.flatMap((game) => game.switches))}
      <h3>${say('settings.feel')}</h3>
      ${choose('speed', SPEEDS)} ${choose('botPace', SPEEDS)} ${switches('sound', 'vibration')}
    `;
  }
}

export const create = defineDialog('settings', SettingsDialog);
