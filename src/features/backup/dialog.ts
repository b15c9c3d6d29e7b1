import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { GAMES, isUntouched, type GameRecord } from '../../core/record.ts';
import { fieldStyles, toggle } from '../../ui/dialogs/fields.ts';
import { Panel, definePanel } from '../../ui/dialogs/dialog.ts';
import type { Room } from '../../ui/game/room.ts';
import { LARGEST_FILE, LARGEST_MB, checkGames, readBackup, writeBackup } from './file.ts';
import type { Backup, Reject } from './file.ts';
import { gather, planImport, storeGames, type Plan } from './transfer.ts';
import { today } from '../../core/dates.ts';
import { fullLedger } from '../statistics/ledger.ts';
import { gently } from '../statistics/playthrough.ts';
import { backupWords } from '../../i18n/en/backup.ts';
import { countText, problem } from '../../ui/dialogs/tiles.ts';

const REJECTS_NAMED = 3;
/** Long enough for a browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

/** A file that has been checked, and waits for the player's word. */
interface Offer {
  readonly backup: Backup;
  readonly plan: Plan;
  readonly rejects: readonly Reject[];
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Follows the game on the table to its imported copy, and fills an idle table from the file. */
async function takeUp(room: Room, { current }: Backup, imported: readonly GameRecord[]) {
  for (const game of GAMES) {
    const onTable = room.presenter?.session.record;
    const ours = onTable?.game === game ? onTable : await room.saves.current(game);
    const wanted = !ours || isUntouched(ours) ? current[game] : ours.id;
    const record = imported.find((other) => other.game === game && other.id === wanted);
    if (record && onTable?.game === game) await room.dealer.resume(record);
    else if (record) room.saves.makeCurrent(record);
  }
}

class BackupPanel extends Panel {
  static override styles = [
    Panel.styles,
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

  @state() private status = '';
  @state() private trouble = '';
  /** From 0 to 1, while there is work going on. */
  @state() private progress?: number;
  @state() private offer?: Offer;
  @state() private withSettings = false;
  private readonly closing = new AbortController();

  private get say() {
    return this.room.speaker(backupWords);
  }

  protected get heading(): string {
    return this.say('backup.heading');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.closing.abort();
  }

  private games(count: number): string {
    return this.say('backup.games', { count, shown: countText(count) });
  }

  /** One thing at a time. What is left to say once the dialog has closed becomes a notice. */
  private async work(status: string, task: () => Promise<void>): Promise<void> {
    if (this.progress !== undefined) return;
    Object.assign(this, { status, trouble: '', progress: 0 });
    await task();
    this.progress = undefined;
    if (this.status === status) this.status = '';
    const text = this.trouble || this.status;
    if (text && !this.isConnected) this.room.notify({ text });
    await this.updateComplete;
    // The button that was pressed may be gone.
    if (this.isConnected && !this.shadowRoot?.activeElement)
      this.renderRoot.querySelector<HTMLElement>('.main')?.focus();
  }

  private async export(): Promise<void> {
    const { room, say } = this;
    room.dealer.sync();
    const backup = await gather(room.saves);
    const parts = (await gently(writeBackup(backup))) ?? [];
    for (const [part, text] of parts.entries())
      download(`kings-corner-${today()}${parts.length > 1 ? `-${part + 1}` : ''}.json`, text);
    this.status = say('backup.exported', {
      games: this.games(backup.games.length),
      count: parts.length,
    });
    if (!room.saves.store.working) this.trouble = say('backup.partial');
  }

  private async check(file: File): Promise<void> {
    const { signal } = this.closing;
    const tooLarge = file.size > LARGEST_FILE;
    const buffer = tooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
    const backup = buffer
      ? readBackup(new Uint8Array(buffer))
      : ({ fault: tooLarge ? 'tooLarge' : 'unreadable' } as const);
    if ('fault' in backup) {
      const cause = this.say(`file.${backup.fault}`, { name: file.name, limit: LARGEST_MB });
      this.trouble = `${cause} ${this.say('backup.unchanged')}`;
      return;
    }
    const advance = (done: number): number => (this.progress = done / backup.games.length);
    const checked = await gently(checkGames(backup.games, advance), signal);
    if (!checked) return;
    const plan = await planImport(this.room.saves, checked.records);
    this.offer = { backup, plan, rejects: checked.rejects };
    this.withSettings = plan.fresh;
  }

  private async import({ backup, plan }: Offer): Promise<void> {
    const { room, say } = this;
    const records = [...plan.further, ...plan.added];
    const advance = (done: number): number => (this.progress = done / records.length);
    this.offer = undefined;
    if (!(await storeGames(room.saves, records, advance))) {
      this.trouble = say('backup.failed');
      return;
    }
    // Which game was played last is a fact about this device, not a choice.
    if (backup.settings && this.withSettings)
      room.change({ ...backup.settings, lastGame: room.settings.lastGame });
    await takeUp(room, backup, records);
    // Read now, so that the statistics open quickly.
    for (const game of GAMES) await fullLedger(room.saves, game);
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
      .map((kind) => say(`backup.${kind}`, { shown: countText(counts[kind]) }));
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
      </div>
      ${backup.settings ? toggle(say('backup.settings'), '', this.withSettings, settings) : nothing}
      <div class="buttons">
        <button class="button" @click=${() => this.leave()}>${say('backup.cancel')}</button>
        <button class="button main" aria-describedby="found" @click=${start}>
          ${say('backup.confirm')}
        </button>
      </div>
    `;
  }

  private renderChoices(): TemplateResult {
    const { say } = this;
    const busy = this.progress === undefined ? nothing : 'true';
    const pick = (): unknown =>
      this.progress ?? this.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
    return html`
      <p class="soft">${say('backup.about')}</p>
      <div class="buttons">
        <button
          class="button main"
          aria-disabled=${busy}
          @click=${() => this.work(say('backup.exporting'), () => this.export())}
        >
          ${say('backup.export')}
        </button>
        <button class="button" aria-disabled=${busy} @click=${pick}>${say('backup.import')}</button>
      </div>
      <input type="file" hidden @change=${this.onFile} />
    `;
  }

  protected renderBody(): TemplateResult {
    const { offer, progress, status } = this;
    return html`
      ${offer ? this.renderOffer(offer) : this.renderChoices()}
      <p role="status">${status}</p>
      ${progress === undefined ? nothing : html`<progress aria-label=${status} .value=${progress}></progress>`}
      ${problem(this.trouble)}
    `;
  }
}

export const create = definePanel('backup', BackupPanel);
