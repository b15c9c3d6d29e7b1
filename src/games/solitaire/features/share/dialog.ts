import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { shareWords } from './words.ts';
import { fieldStyles, segments } from '../../../../ui/dialogs/fields.ts';
import { Dialog, defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { LinkField } from '../../../../ui/dialogs/link-field.ts';
import { SolitaireSession } from '../../play/session.ts';
import { writePosition } from '../../rules/position-code.ts';

type Subject = 'deal' | 'position' | 'win';

/** A link to a deal, or to a position in it, for the app that is at `address`. */
export const linkTo = (address: string, deal: number, position?: string): string =>
  new URL(`?deal=${deal}${position ? `&position=${position}` : ''}`, address).href;

class ShareDialog extends Dialog {
  static override styles = [Dialog.styles, fieldStyles];

  @state() private subject: Subject = 'deal';
  private readonly linkField = new LinkField(this, () => this.leave());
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

  protected renderBody(): TemplateResult {
    const say = this.words.speaker(shareWords);
    const { deal, count, won, code } = this.game;
    const choose = (subject: Subject): unknown => (this.subject = subject);
    const subjects: Subject[] = ['deal', won ? 'win' : 'position'];
    return html`
      ${code ? segments(say('share.what'), subjects, this.subject, (name) => say(`share.${name}`), choose) : nothing}
      <p class="soft">
        ${say(`share.about.${this.subject}`, { count })}
        ${count && !code ? say('share.tooLong') : nothing}
      </p>
      ${this.linkField.render(this.words, this.link, say('share.message', { deal }))}
    `;
  }
}

export const shareDialog = defineDialog('share', ShareDialog);
