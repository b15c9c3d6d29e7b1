import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { BOT_LEVELS, HIGHEST_TARGET, LONGEST_NAME } from '../../../core/record.ts';
import type { FamilyTable, GameRecord } from '../../../core/record.ts';
import { nextTable } from '../module.ts';
import { Narrator } from './narrator.ts';
import { familyWords } from '../../../i18n/en/family.ts';
import { DealPicker } from '../../../ui/dialogs/deal-picker.ts';
import { segments, toggle } from '../../../ui/dialogs/fields.ts';
import { definePanel } from '../../../ui/dialogs/dialog.ts';

export const setupWords = {
  'setup.heading': 'New family game',
  'setup.players': 'Players',
  'setup.name': 'Name of player {seat}',
  'setup.kind': 'Player {seat} is',
  'setup.person': 'Person',
  'setup.target': 'Play to',
  'setup.quick': 'Quick',
  'setup.other': 'Other',
  'setup.otherTarget': 'Points that end the match',
  'setup.badTarget': 'The target is a whole number from 1 to 999.',
  'setup.kingsFirst': 'Kings first',
  'setup.kingsFirst.note': 'Kings go only to corners, and keeping one costs 3 points a turn',
  'setup.kingsFirst.quick': 'Kings go only to corners, and must be played',
  'setup.drawAtEnd': 'Draw at the end of the turn',
  'setup.start': 'Start the game',
};

const PLAYER_COUNTS = [2, 3, 4];
const QUICK = 0;
const TARGETS = [QUICK, 25, 50, 100];

type Seat = FamilyTable['seats'][number];

class SetupPanel extends DealPicker {
  static override styles = [
    ...DealPicker.styles,
    css`
      .seat {
        margin-top: 6px;
      }
      .seat + fieldset {
        margin-bottom: 4px;
      }
      ::placeholder {
        color: var(--soft);
      }
    `,
  ];

  protected readonly game = 'family';
  @state() private table!: FamilyTable;
  /** The target as typed, while Other is chosen. */
  @state() private typedTarget?: string;

  protected get heading(): string {
    return this.room.speaker(setupWords)('setup.heading');
  }

  override willUpdate(): void {
    if (this.hasUpdated) return;
    this.table = nextTable(this.room);
    if (!TARGETS.includes(this.table.target)) this.typedTarget = String(this.table.target);
  }

  private get target(): number | undefined {
    if (this.typedTarget === undefined) return this.table.target;
    const typed = this.typedTarget.normalize('NFKC').trim();
    const target = /^\d+$/.test(typed) ? Number(typed) : 0;
    return target >= 1 && target <= HIGHEST_TARGET ? target : undefined;
  }

  protected playDeal(deal?: number): void {
    const { room, target } = this;
    if (target === undefined) return this.renderRoot.querySelector<HTMLElement>('#target')?.focus();
    room.askedTable = {};
    room.change({ table: { ...this.table, target } });
    this.leave(() => room.dealer.start(this.game, deal));
  }

  protected override titleOf(game: GameRecord): string {
    if (game.game !== 'family') return super.titleOf(game);
    const { table, hands } = game;
    const narrator = new Narrator(this.room, table.seats);
    const names = table.seats.map((_, seat) => narrator.name(seat)).join(', ');
    return `${names} · ${narrator.stage(table.target, hands.length)}`;
  }

  private edit(changed: Partial<FamilyTable>): void {
    this.table = { ...this.table, ...changed };
  }

  private renderSeat({ name, bot }: Seat, index: number): TemplateResult {
    const say = this.room.speaker({ ...familyWords, ...setupWords });
    const { seats } = this.table;
    const set = (seat: Seat): void => this.edit({ seats: this.table.seats.with(index, seat) });
    const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;
    return html`<div class="inline seat">
      <input
        class="text"
        dir="auto"
        autocomplete="off"
        maxlength=${LONGEST_NAME}
        aria-label=${say('setup.name', { seat: index + 1 })}
        placeholder=${new Narrator(this.room, seats.with(index, { name: '', bot })).name(index)}
        .value=${live(name)}
        @input=${(event: Event) => set({ name: valueOf(event).slice(0, LONGEST_NAME), bot })}
      />
      <select
        aria-label=${say('setup.kind', { seat: index + 1 })}
        @change=${(event: Event) => set({ name, bot: BOT_LEVELS.find((level) => level === valueOf(event)) })}
      >
        <option value="person" .selected=${!bot}>${say('setup.person')}</option>
        ${BOT_LEVELS.map(
          (level) =>
            html`<option value=${level} .selected=${level === bot}>
              ${say('family.bot', { level: say(`level.${level}`) })}
            </option>`,
        )}
      </select>
    </div>`;
  }

  private renderTarget(): TemplateResult {
    const say = this.room.speaker(setupWords);
    const { typedTarget, table } = this;
    const choose = (target: number | undefined): void => {
      this.typedTarget = target === undefined ? String(table.target || TARGETS[1]) : undefined;
      if (target !== undefined) this.edit({ target });
    };
    const label = (target: number | undefined): string | number =>
      target === undefined ? say('setup.other') : target || say('setup.quick');
    return html`${segments(say('setup.target'), [...TARGETS, undefined], typedTarget === undefined ? table.target : undefined, label, choose)}
    ${
      typedTarget === undefined
        ? nothing
        : html`<label class="switch">
              ${say('setup.otherTarget')}
              <span class="inline">
                <input
                  id="target"
                  class="text short"
                  inputmode="numeric"
                  aria-invalid=${this.target === undefined}
                  .value=${live(typedTarget)}
                  @input=${(event: Event) => (this.typedTarget = (event.target as HTMLInputElement).value)}
                />
              </span>
            </label>
            <p class="problem" role="alert">
              ${this.target === undefined ? say('setup.badTarget') : nothing}
            </p>`
    }`;
  }

  protected renderBody(): TemplateResult {
    const { room, table } = this;
    const say = room.speaker({ ...familyWords, ...setupWords });
    const resize = (length: number): void =>
      this.edit({
        seats: Array.from(
          { length },
          (_, seat) => table.seats.at(seat) ?? { name: '', bot: 'normal' },
        ),
      });
    return html`
      ${segments(say('setup.players'), PLAYER_COUNTS, table.seats.length, String, resize)}
      ${table.seats.map((seat, index) => this.renderSeat(seat, index))} ${this.renderTarget()}
      ${toggle(say('setup.kingsFirst'), say(`setup.kingsFirst.${this.target === QUICK ? 'quick' : 'note'}`), table.kingsFirst, (kingsFirst) => this.edit({ kingsFirst }))}
      ${toggle(say('setup.drawAtEnd'), '', table.drawAtEnd, (drawAtEnd) => this.edit({ drawAtEnd }))}
      <div class="buttons pinned">
        <button class="button main" data-first @click=${() => this.playDeal()}>
          ${say('setup.start')}
        </button>
        <button class="button" @click=${() => this.leave(() => room.dealer.replay())}>
          ${say('family.replay')}
        </button>
      </div>
      ${this.renderPicker()}
    `;
  }
}

export const create = definePanel('setup', SetupPanel);
