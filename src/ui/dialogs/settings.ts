import { css, html, nothing, type TemplateResult } from 'lit';
import { parseCard } from '../../core/cards.ts';
import { dialogsWords } from './words.ts';
import { CHOICES, type Settings } from '../../storage/settings.ts';
import type { SwitchName } from '../game-definition.ts';
import { playCue } from '../services/cues.ts';
import { FELTS } from '../theme.ts';
import { currentGame } from '../feature.ts';
import { ICONS, icon } from '../icons.ts';
import { fieldStyles, row, segments, toggle } from './fields.ts';
import { Dialog, defineDialog } from './dialog.ts';

type Listed = 'theme' | 'felt' | 'back' | 'speed' | 'botPace';
const SAMPLE = parseCard('KH');
const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

class SettingsDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    css`
      /* The table stays in sight, and shows each choice as it is made. */
      :host {
        background: none;
      }
      :host(:not([sideways], [low])) {
        align-items: end;
      }
      :host(:not([sideways], [low])) .dialog {
        max-height: 60%;
        border-radius: 20px 20px 0 0;
      }
      :host([sideways]) {
        justify-content: end;
        padding-right: 6px;
        --width: calc(var(--body) * 25);
      }
      h3:first-child {
        margin-top: 0;
      }
      .switch select {
        max-width: 60%;
      }
      .swatch {
        display: grid;
        place-items: center;
        width: 100%;
        margin-bottom: 2px;
        padding: 7px 0;
        border-radius: 7px;
        box-shadow: 0 0 0 1px #fff8;
        forced-color-adjust: none;
        pointer-events: none;
      }
      .swatch kc-card {
        width: 36px;
        box-shadow: 0 1px 3px #0007;
      }
    `,
  ];

  protected get heading(): string {
    return this.words.speaker(dialogsWords)('settings.heading');
  }

  protected renderBody(): TemplateResult {
    const { words, preferences } = this;
    const settings = preferences.values as Settings & Record<SwitchName, boolean>;
    const say = words.speaker(dialogsWords);
    const swatch = (name: Listed, choice: string): TemplateResult | undefined => {
      if (name !== 'felt' && name !== 'back') return undefined;
      const ground = name === 'felt' ? FELTS[choice as Settings['felt']][0] : 'var(--felt)';
      return html`<span class="swatch" .style=${`background:var(--cloth) ${ground}`}>
        <kc-card .card=${name === 'felt' ? SAMPLE : undefined} .back=${choice}></kc-card>
      </span>`;
    };
    const choose = (name: Listed, choices: readonly Settings[Listed][]): TemplateResult =>
      segments(
        say(`settings.${name}`),
        choices,
        settings[name],
        (choice) =>
          html`${swatch(name, choice)}${choice === 'auto' ? words.say('choice.auto') : say(`choice.${choice}`)}`,
        (choice) => preferences.change({ [name]: choice } as object),
      );
    const switches = (...names: SwitchName[]): TemplateResult[] =>
      names.map((name) =>
        toggle(say(`settings.${name}`), say(`settings.${name}.note`), settings[name], (on) => {
          preferences.change({ [name]: on });
          if (on && (name === 'sound' || name === 'vibration')) playCue('home', preferences.values);
        }),
      );
    const hasOwnIndices = words.language?.indices;
    const { services } = this;
    const game = currentGame(services);
    const entries = services.features.flatMap(
      (feature) => feature.settingsEntries?.(services) ?? [],
    );
    return html`
      ${services.features.map((feature) => feature.renderSettings?.(services))}
      <h3>${game.describe(words).title}</h3>
      ${switches(...game.switches)} ${game.hasBots ? choose('botPace', SPEEDS) : nothing}
      <h3>${say('settings.look')}</h3>
      ${choose('felt', CHOICES.felt)} ${choose('back', CHOICES.back)}
      ${choose('theme', CHOICES.theme)} ${switches('largePrint', 'fourColour', 'leftHanded')}
      ${hasOwnIndices && switches('englishIndices')}
      <h3>${say('settings.feel')}</h3>
      ${choose('speed', SPEEDS)}
      ${services.hidden.includes('pick') ? nothing : switches('pickFirst')}
      ${switches('sound', 'vibration')}
      ${entries.length ? html`<h3>${say('settings.app')}</h3>` : nothing}
      ${entries.map((entry) =>
        'run' in entry
          ? row(entry.icon ?? ICONS.next, entry.label, () => this.activate(entry), entry.note)
          : html`<p class="row">
              ${icon(entry.icon ?? ICONS.help)}<span
                >${entry.label} <small>${entry.note}</small></span
              >
            </p>`,
      )}
    `;
  }
}

export const settingsDialog = defineDialog('settings', SettingsDialog);
