import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { parseCard } from '../../core/cards.ts';
import type { HomeEntry, Services } from '../feature.ts';
import type { GameDefinition } from '../game-definition.ts';
import { icon } from '../icons.ts';
import { crown } from '../logo.ts';
import type { MenuItem } from '../message.ts';
import { controlStyles } from '../theme.ts';
import { chooseGame } from './choose-game.ts';
import { homeStyles } from './home-styles.ts';
import { commonDialogs } from './load.ts';
import { Modal, defineDialog } from './modal.ts';

const entriesOf = async (services: Services): Promise<HomeEntry[]> =>
  (await Promise.all(services.features.map(async ({ home }) => home?.(services) ?? []))).flat();

/** The front door: each game, and the places that features add. */
class HomeDialog extends Modal {
  static override styles = [controlStyles, homeStyles];

  readonly isScreen = true;
  @state() entries: readonly HomeEntry[] = [];
  private readings = 0;

  protected get heading(): unknown {
    return html`${crown()} ${this.words.say('title')}`;
  }

  /** The dialogs that open over it can change its figures, and its language. */
  override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has('entries')) return;
    const reading = ++this.readings;
    entriesOf(this.services)
      .then((entries) => reading === this.readings && (this.entries = entries))
      .catch(this.services.faults.caught);
  }

  private choose(game: string): void {
    this.controller.notePlayed(game);
    this.leave(() => chooseGame(game, this.controller, this.dialogs));
  }

  private renderGame(game: GameDefinition, explained: boolean): TemplateResult {
    const { title, about } = game.describe(this.words);
    const cards = game.emblem.split(' ').map(parseCard);
    const poseOf = (index: number): string =>
      game.emblemPoses?.[index] ??
      `translateY(190%) rotate(${(index - (cards.length - 1) / 2) * 7}deg) translateY(-190%) scale(1.1)`;
    return html`<div class="tile game">
      <button @click=${() => this.choose(game.name)}>
        <span class="emblem">
          ${cards.map((card, index) => html`<kc-card .card=${card} .style=${`transform:${poseOf(index)}`}></kc-card>`)}
        </span>
        <span class="words"><b>${title}</b> ${explained ? about : nothing}</span>
      </button>
    </div>`;
  }

  private renderTile(entry: HomeEntry, main: boolean): TemplateResult {
    const { label, note, place, picture, more } = entry;
    return html`<div class="tile ${place} ${main ? 'main' : ''}">
      <button ?data-first=${main} @click=${() => this.activate(entry)}>
        <span class="words"
          ><b>${label}</b> ${note} ${place === 'continue' ? nothing : picture}</span
        >
        ${place === 'continue' ? picture : place === 'progress' && entry.icon && !more ? icon(entry.icon) : nothing}
      </button>
      ${
        more?.icon &&
        html`<button class="more" aria-label=${more.label} @click=${() => this.activate(more)}>
          ${icon(more.icon)}
        </button>`
      }
    </div>`;
  }

  private get footer(): MenuItem[] {
    const { words, dialogs, entries, services } = this;
    return [
      dialogs.menuItem(words.say('menu.settings'), undefined, async () =>
        (await commonDialogs()).settingsDialog(),
      ),
      dialogs.menuItem(words.say('help'), undefined, async () =>
        (await commonDialogs()).helpDialog(services.games),
      ),
      ...entries.filter(({ place }) => place === 'footer'),
    ];
  }

  protected renderBody(): TemplateResult {
    const { entries, services } = this;
    const isNew = !this.preferences.values.lastGame;
    const at = (...places: HomeEntry['place'][]): HomeEntry[] =>
      places.flatMap((wanted) => entries.filter(({ place }) => place === wanted));
    const main = isNew ? undefined : at('continue', 'today').find((entry) => entry.main);
    const tiles = (...places: HomeEntry['place'][]): TemplateResult =>
      html`${at(...places).map((entry) => this.renderTile(entry, entry === main))}
        <span class="break"></span>`;
    return html`
      ${isNew ? html`<p>${this.words.say('chooser.ask')}</p>` : tiles('continue', 'today')}
      ${services.games.map((game) => this.renderGame(game, isNew))}
      ${isNew ? tiles('practice', 'today') : tiles('practice', 'progress')}
      <div class="footer">
        ${this.footer.map((item) => html`<button @click=${() => this.activate(item)}>${item.label}</button>`)}
      </div>
    `;
  }
}

const create = defineDialog('home', HomeDialog);

export const homeDialog = async (services: Services): Promise<Modal> =>
  create({ entries: await entriesOf(services) });
