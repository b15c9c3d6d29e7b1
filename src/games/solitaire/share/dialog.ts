import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { shareWords } from '../../../i18n/en/share.ts';
import { controllerContext, type Controller } from '../../../ui/contexts.ts';
import { fieldStyles, segments } from '../../../ui/dialogs/fields.ts';
import { Dialog, defineDialog } from '../../../ui/dialogs/dialog.ts';
import { SolitaireSession } from '../play/session.ts';
import { linkTo, writePosition } from './link.ts';

type Subject = 'deal' | 'position' | 'win';

class ShareDialog extends Dialog {
  static override styles = [Dialog.styles, fieldStyles];

  @consume({ context: controllerContext }) private controller!: Controller;
  @state() private subject: Subject = 'deal';
  @state() private outcome?: 'copied' | 'byHand';
  /** The game as it stood when the dialog opened. */
  private game!: { deal: number; count: number; won: boolean; code?: string };

  protected get heading(): string {
    return this.words.speaker(shareWords)('share.heading');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { session } = this.controller;
    if (!(session instanceof SolitaireSession)) return this.leave();
    const { details, log, status } = session;
    const { count } = log.step;
    const code = count ? writePosition(details.deal, log) : undefined;
    this.game = { deal: details.deal, count, won: status === 'won', code };
  }

  override shouldUpdate(): boolean {
    return this.game !== undefined;
  }

  private get link(): string {
    const { deal, code } = this.game;
    return linkTo(location.href, deal, this.subject === 'deal' ? undefined : code);
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.link);
      this.outcome = 'copied';
    } catch {
      this.outcome = 'byHand';
      this.renderRoot.querySelector<HTMLInputElement>('.text')?.select();
    }
  }

  private async send(): Promise<void> {
    const title = this.words.speaker(shareWords)('share.message', { deal: this.game.deal });
    try {
      await navigator.share({ title, url: this.link });
      this.leave();
    } catch (error) {
      // Closing the share sheet is no failure.
      if ((error as Error).name !== 'AbortError') await this.copy();
    }
  }

  protected renderBody(): TemplateResult {
    const say = this.words.speaker(shareWords);
    const { count, won, code } = this.game;
    const hasSheet = 'share' in navigator;
    const choose = (subject: Subject): void => {
      this.subject = subject;
      this.outcome = undefined;
    };
    const subjects: Subject[] = ['deal', won ? 'win' : 'position'];
    return html`
      ${code ? segments(say('share.what'), subjects, this.subject, (name) => say(`share.${name}`), choose) : nothing}
      <p class="soft">
        ${say(`share.about.${this.subject}`, { count })}
        ${count && !code ? say('share.tooLong') : nothing}
      </p>
      <div class="inline">
        <input
          class="text"
          readonly
          aria-label=${say('share.link')}
          .value=${this.link}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        />
      </div>
      <div class="buttons">
        ${hasSheet ? html`<button class="button main" data-first @click=${this.send}>${say('share.send')}</button>` : nothing}
        <button class="button ${hasSheet ? '' : 'main'}" data-first @click=${this.copy}>
          ${say('share.copy')}
        </button>
      </div>
      <p role="status">${this.outcome ? say(`share.${this.outcome}`) : html`&nbsp;`}</p>
    `;
  }
}

export const create = defineDialog('share', ShareDialog);
