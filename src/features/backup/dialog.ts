import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { today } from '../../core/dates.ts';
import type { SavedGame } from '../../core/record.ts';
import { backupWords } from './words.ts';
import { quote } from '../../i18n/inline.ts';
import { Dialog, defineDialog } from '../../ui/dialogs/dialog.ts';
import { fieldStyles, row, toggle, problem } from '../../ui/dialogs/fields.ts';
import { ICONS } from '../../ui/icons.ts';
import { inSlices } from '../../worker/slices.ts';
import { loadCounted } from '../../ui/game-definition.ts';
import { LARGEST_MB, checkGames, readBackup, readFile, writeBackup } from './file.ts';
import type { Backup, Reject } from './file.ts';
import { saveFiles } from './save-files.ts';
import { settingsToTake, swapIn, resumeImported } from './after-import.ts';
import { gather, planImport, storeGames, type Plan } from './transfer.ts';
import { buttons } from '../../ui/buttons.ts';

const REJECTS_NAMED = 3;

/** A file that has been checked, and waits for the player's word. */
interface Offer {
  readonly backup: Backup;
  readonly plan: Plan;
  readonly rejects: readonly Reject[];
}

class BackupDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    css`
      progress {
        width: 100%;
        accent-color: var(--ink);
      }
      ul {
        margin: 8px 0;
        padding-left: 20px;
      }
      .problem {
        overflow-wrap: anywhere;
      }
    `,
  ];

  private readonly say = this.speaker(backupWords);
  @state() private status = '';
  @state() private trouble = '';
  /** From 0 to 1, while there is work going on. */
  @state() private progress?: number;
  @state() private offer?: Offer;
  @state() private withSettings = false;
  @state() private waiting: readonly SavedGame[] = [];
  /** An export that waits for another tap. */
  private gathered?: { readonly files: File[]; readonly count: number };
  private readonly closing = new AbortController();

  protected get heading(): string {
    return this.say('backup.heading');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.closing.abort();
  }

  private games(count: number): string {
    return this.say('backup.games', { count });
  }

  /** One thing at a time. What is left to say once the dialog has closed becomes a notice. */
  private async work(status: string, task: () => Promise<void>): Promise<void> {
    if (this.progress !== undefined) return;
    Object.assign(this, { status, trouble: '', progress: 0 });
    await task().catch((error: unknown) => this.leave(() => this.services.faults.caught(error)));
    this.progress = undefined;
    if (this.status === status) this.status = '';
    const text = this.trouble || this.status;
    if (text && !this.isConnected) this.services.notices.show('backup', () => ({ text }));
    await this.updateComplete;
    // The button that was pressed may be gone.
    if (this.isConnected && !this.shadowRoot?.activeElement)
      this.renderRoot.querySelector<HTMLElement>('.main')?.focus();
  }

  private async export(): Promise<void> {
    const { controller, say } = this;
    const isRetry = this.gathered !== undefined;
    this.gathered ??= await this.gather();
    const { files, count } = this.gathered;
    const delivery = await saveFiles(files, isRetry);
    if (delivery !== 'needsTap') this.gathered = undefined;
    this.status = say(`backup.${delivery}`, { games: this.games(count), count: files.length });
    if (!controller.saves.store.working) this.trouble = say('backup.partial');
  }

  private async gather(): Promise<{ files: File[]; count: number }> {
    this.controller.sync();
    const backup = await gather(this.controller.saves);
    const parts = (await inSlices(writeBackup(backup))) ?? [];
    const files = parts.map((text, part) => {
      const name = `kings-corner-${today()}${parts.length > 1 ? `-${part + 1}` : ''}.json`;
      return new File([text], name, { type: 'application/json' });
    });
    return { files, count: backup.games.length };
  }

  private async check(file: File): Promise<void> {
    const { signal } = this.closing;
    const text = await readFile(file);
    const backup = typeof text === 'string' ? readBackup(text, this.services.games) : text;
    if ('fault' in backup) {
      const cause = this.say(`file.${backup.fault}`, { name: quote(file.name), limit: LARGEST_MB });
      this.trouble = `${cause} ${this.say('backup.unchanged')}`;
      return;
    }
    const advance = (done: number): number => (this.progress = done / backup.games.length);
    const known = await Promise.all(this.services.games.map(loadCounted));
    const checked = await inSlices(checkGames(backup.games, known, advance), signal);
    if (!checked) return;
    const plan = await planImport(this.controller.saves, checked.records);
    this.offer = { backup, plan, rejects: checked.rejects };
    this.withSettings = plan.fresh;
  }

  private async import({ backup, plan }: Offer): Promise<void> {
    const { controller, say } = this;
    const { preferences } = controller;
    const records = [...plan.further, ...plan.added];
    const advance = (done: number): number => (this.progress = done / records.length);
    this.offer = undefined;
    if (!(await storeGames(controller.saves, records, advance))) {
      this.trouble = say('backup.failed');
      return;
    }
    if (backup.settings)
      preferences.change(settingsToTake(preferences.values, backup.settings, this.withSettings));
    this.waiting = await resumeImported(controller, backup.current, plan);
    this.status = say(records.length ? 'backup.imported' : 'backup.nothingNew', {
      games: this.games(records.length),
    });
  }

  private onFile(event: Event): void {
    const input = event.target as HTMLInputElement;
    const file = input.files?.item(0);
    // Or choosing the same file again would go unnoticed.
    input.value = '';
    if (file) void this.work(this.say('backup.checking'), () => this.check(file));
  }

  private renderOffer(offer: Offer): TemplateResult {
    const { say } = this;
    const { backup, plan, rejects } = offer;
    const counts = { added: plan.added.length, further: plan.further.length, known: plan.known };
    const lines = (['added', 'further', 'known'] as const)
      .filter((kind) => counts[kind])
      .map((kind) => say(`backup.${kind}`, { count: counts[kind] }));
    const causes = rejects
      .slice(0, REJECTS_NAMED)
      .map(({ place, field = '' }) => say(field ? 'game.damaged' : 'game.newer', { place, field }));
    const left = say('backup.rejects', { games: this.games(rejects.length) });
    const settings = (on: boolean): boolean => (this.withSettings = on);
    const start = (): unknown => this.work(say('backup.importing'), () => this.import(offer));
    return html`
      <div id="found">
        <p>${say('backup.found', { games: this.games(backup.games.length) })}</p>
        ${
          lines.length
            ? html`<ul>
                ${lines.map((line) => html`<li>${line}</li>`)}
              </ul>`
            : nothing
        }
        ${rejects.length ? html`<p class="problem">${left} ${causes.join(' ')}</p>` : nothing}
        ${backup.damagedSettings ? html`<p class="problem">${say('backup.damagedSettings', { fields: backup.damagedSettings.join(', ') })}</p>` : nothing}
      </div>
      ${backup.settings ? toggle(say('backup.settings'), '', this.withSettings, settings) : nothing}
      ${buttons({ label: say('backup.cancel'), run: () => this.leave() }, { label: say('backup.confirm'), main: true, describedBy: 'found', run: start })}
    `;
  }

  private renderChoices(): TemplateResult {
    const { say } = this;
    const disabled = this.progress !== undefined;
    const save = (): unknown => this.work(say('backup.exporting'), () => this.export());
    const pick = (): unknown => this.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
    return html`
      <p class="soft">${say('backup.about')}</p>
      ${buttons({ label: say('backup.export'), main: true, disabled, run: save }, { label: say('backup.import'), disabled, run: pick })}
      <input type="file" hidden @change=${this.onFile} />
    `;
  }

  private renderWaiting(record: SavedGame): TemplateResult {
    const [game] = this.services.games.filter(({ name }) => name === record.game);
    // A shared game's deal number would give away every hand.
    const note = this.say(game.isShared?.(record) ? 'backup.waiting.shared' : 'backup.waiting', {
      game: game.describe(this.words).title,
      deal: record.deal,
    });
    const goOn = (): void => this.leave(() => swapIn(this.controller, record));
    return row(ICONS.redo, this.say('backup.goOn'), goOn, note);
  }

  protected renderBody(): TemplateResult {
    const { offer, progress, status } = this;
    return html`
      ${offer ? this.renderOffer(offer) : this.renderChoices()}
      <p role="status">${status}</p>
      ${progress === undefined ? nothing : html`<progress aria-label=${status} .value=${progress}></progress>`}
      ${problem(this.trouble)} ${this.waiting.map((record) => this.renderWaiting(record))}
    `;
  }
}

export const backupDialog = defineDialog('backup', BackupDialog);
