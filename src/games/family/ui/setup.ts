import { consume } from '@lit/context';
import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { familyWords } from '../../../i18n/en/family.ts';
import type { Preferences } from '../../../play/preferences.ts';
import { preferencesContext } from '../../../ui/contexts.ts';
import { DealPicker } from '../../../ui/dialogs/deal-picker.ts';
import { defineDialog } from '../../../ui/dialogs/dialog.ts';
import { segments, toggle } from '../../../ui/dialogs/fields.ts';
import { nextTable } from '../play/next-table.ts';
import type { FamilySettings } from '../play/settings.ts';
import { BOT_LEVELS, FAMILY, HIGHEST_TARGET, LONGEST_NAME } from '../rules/record.ts';
import type { FamilyRecord, FamilyTable, Seat } from '../rules/record.ts';
import { Narrator } from './narrator.ts';

const PLAYER_COUNTS = [2, 3, 4];
const QUICK = 0;
const TARGETS = [QUICK, 25, 50, 100];

class SetupDialog extends DealPicker {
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

  @consume({ context: preferencesContext }) private preferences!: Preferences<FamilySettings>;
  protected readonly game = FAMILY;
  @state() private table!: FamilyTable;
  /** The target as typed, while Other is chosen. */
  @state() private typedTarget?: string;

  protected get heading(): string {
    return this.words.speaker(familyWords)('setup.heading');
  }

  override willUpdate(): void {
    if (this.hasUpdated) return;
    this.table = nextTable(this.preferences.values);
    if (!TARGETS.includes(this.table.target)) this.typedTarget = String(this.table.target);
  }

  private get target(): number | undefined {
    if (this.typedTarget === undefined) return this.table.target;
    const typed = this.typedTarget.normalize('NFKC').trim();
    const target = /^\d+$/.test(typed) ? Number(typed) : 0;
    return target >= 1 && target <= HIGHEST_TARGET ? target : undefined;
  }

  protected playDeal(deal?: number): void {
    const { preferences, target } = this;
    if (target === undefined) return this.renderRoot.querySelector<HTMLElement>('#target')?.focus();
    preferences.impose({ askedTable: undefined });
    preferences.change({ table: { ...this.table, target } });
    this.leave(() => this.controller.start(this.game, deal));
  }

  protected override titleOf({ table, hands }: FamilyRecord): string {
    const narrator = new Narrator(this.words, table.seats);
    const names = narrator.names([...table.seats.keys()]);
    return `${names} · ${narrator.stage(table.target, hands.length)}`;
  }

  private edit(changed: Partial<FamilyTable>): void {
    this.table = { ...this.table, ...changed };
  }

  private renderSeat({ name, bot }: Seat, index: number): TemplateResult {
    const say = this.words.speaker(familyWords);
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
        placeholder=${new Narrator(this.words, seats.with(index, { name: '', bot })).name(index)}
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
    const say = this.words.speaker(familyWords);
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
    const { words, table } = this;
    const say = words.speaker(familyWords);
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
        <button class="button" @click=${() => this.leave(() => this.controller.replay())}>
          ${say('family.replay')}
        </button>
      </div>
      ${this.renderPicker()}
    `;
  }
}

export const create = defineDialog('setup', SetupDialog);
