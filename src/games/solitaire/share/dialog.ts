import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { fieldStyles, segments } from '../../../ui/dialogs/fields.ts';
import { Panel, definePanel } from '../../../ui/dialogs/dialog.ts';
import { SolitaireSession } from '../play/session.ts';
import { linkTo, writePosition } from './link.ts';

const shareWords = {
  'share.heading': 'Share this deal',
  'share.what': 'The link opens',
  'share.deal': 'The deal',
  'share.position': 'This position',
  'share.win': 'This win',
  'share.about.deal': 'The same cards, from the start.',
  'share.about.position': 'The cards as they lie after move {count}, to play on from there.',
  'share.about.win': 'All {count} moves, to step through.',
  'share.tooLong': 'This game has too many moves for a link to its position.',
  'share.link': 'Link',
  'share.send': 'Share',
  'share.copy': 'Copy link',
  'share.message': 'Kings Corner, deal {deal}',
  'share.copied': 'The link is copied.',
  'share.byHand': 'The browser would not copy it. The link is selected, for you to copy.',
};

type Subject = 'deal' | 'position' | 'win';

class SharePanel extends Panel {
  static override styles = [Panel.styles, fieldStyles];

  @state() private subject: Subject = 'deal';
  @state() private outcome?: 'copied' | 'byHand';
  /** The game as it stood when the dialog opened. */
  private game!: { deal: number; count: number; won: boolean; code?: string };

  protected get heading(): string {
    return this.room.speaker(shareWords)('share.heading');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const session = this.room.presenter?.session;
    if (!(session instanceof SolitaireSession)) return this.leave();
    const { facts, log, status } = session;
    const { count } = log.step;
    const code = count ? writePosition(facts.deal, log) : undefined;
    this.game = { deal: facts.deal, count, won: status === 'won', code };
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
    const title = this.room.speaker(shareWords)('share.message', { deal: this.game.deal });
    try {
      await navigator.share({ title, url: this.link });
      this.leave();
    } catch (error) {
      // Closing the share sheet is no failure.
      if ((error as Error).name !== 'AbortError') await this.copy();
    }
  }

  protected renderBody(): TemplateResult {
    const say = this.room.speaker(shareWords);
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

export const create = definePanel('share', SharePanel);
