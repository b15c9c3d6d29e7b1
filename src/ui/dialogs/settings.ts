import { css, html, type TemplateResult } from 'lit';
import { CHOICES, type Settings } from '../../storage/settings.ts';
import { FELTS } from '../theme.ts';
import { fieldStyles, segments, toggle } from './fields.ts';
import { cardsOf, fan, figureStyles } from './figures.ts';
import { Panel, definePanel } from './dialog.ts';

export const settingsWords = {
  'settings.heading': 'Settings',
  'settings.look': 'Table and cards',
  'settings.feel': 'Pace and feel',
  'settings.help': 'Help',
  'settings.theme': 'Theme',
  'settings.felt': 'Table',
  'settings.back': 'Card back',
  'settings.speed': 'Animation',
  'settings.botPace': 'Bots’ pace',
  'settings.largePrint': 'Large print',
  'settings.largePrint.note': '',
  'settings.fourColour': 'Four colours',
  'settings.fourColour.note': 'The red suits are hollow, the black ones solid',
  'settings.leftHanded': 'Left-handed',
  'settings.leftHanded.note': '',
  'settings.sound': 'Sound',
  'settings.sound.note': '',
  'settings.vibration': 'Vibration',
  'settings.vibration.note': 'On devices that can',
  'settings.outlook': 'Show whether I can still win',
  'settings.outlook.note': 'In solitaire. The solver sees the stock',
  'settings.fairHints': 'Fair hints',
  'settings.fairHints.note': 'From a player that cannot see the stock, and so may lose',
  'settings.showPlayable': 'Light up what can be played',
  'settings.showPlayable.note': 'In the family game. Good for children',
  'choice.auto': 'Automatic',
  'choice.light': 'Light',
  'choice.dark': 'Dark',
  'choice.green': 'Green',
  'choice.blue': 'Blue',
  'choice.wine': 'Wine',
  'choice.slate': 'Slate',
  'choice.lattice': 'Lattice',
  'choice.waves': 'Waves',
  'choice.stars': 'Stars',
  'choice.slow': 'Slow',
  'choice.normal': 'Normal',
  'choice.fast': 'Fast',
  'choice.instant': 'Instant',
};

type Listed = 'theme' | 'felt' | 'back' | 'speed' | 'botPace';
type Switched =
  | 'largePrint'
  | 'fourColour'
  | 'leftHanded'
  | 'sound'
  | 'vibration'
  | 'outlook'
  | 'fairHints'
  | 'showPlayable';

const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

class SettingsPanel extends Panel {
  static override styles = [
    Panel.styles,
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

  protected get heading(): string {
    return this.room.speaker(settingsWords)('settings.heading');
  }

  protected renderBody(): TemplateResult {
    const { room } = this;
    const say = room.speaker(settingsWords);
    const swatch = (choice: string): TemplateResult | undefined =>
      choice in FELTS
        ? html`<span
            class="swatch"
            .style=${`background:${FELTS[choice as Settings['felt']][0]}`}
          ></span>`
        : undefined;
    const choose = (
      name: Listed,
      choices: readonly Settings[Listed][] = CHOICES[name],
    ): TemplateResult =>
      segments(
        say(`settings.${name}`),
        choices,
        room.settings[name],
        (choice) => html`${swatch(choice)}${say(`choice.${choice}`)}`,
        (choice) => room.change({ [name]: choice }),
      );
    const switches = (...names: Switched[]): TemplateResult[] =>
      names.map((name) =>
        toggle(say(`settings.${name}`), say(`settings.${name}.note`), room.settings[name], (on) => {
          room.change({ [name]: on });
          if (on && (name === 'sound' || name === 'vibration')) room.cue('home');
        }),
      );
    return html`
      <div class="sample">
        ${fan(room, cardsOf('?'))} ${fan(room, cardsOf('TC 9D 8S 7H'))} ${fan(room, cardsOf('KH'))}
      </div>
      <h3>${say('settings.look')}</h3>
      ${choose('theme')} ${choose('felt')} ${choose('back')}
      ${switches('largePrint', 'fourColour', 'leftHanded')}
      <h3>${say('settings.help')}</h3>
      ${switches('outlook', 'fairHints', 'showPlayable')}
      <h3>${say('settings.feel')}</h3>
      ${choose('speed', SPEEDS)} ${choose('botPace', SPEEDS)} ${switches('sound', 'vibration')}
    `;
  }
}

export const create = definePanel('settings', SettingsPanel);
