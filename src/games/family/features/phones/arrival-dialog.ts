import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { phonesWords } from './words.ts';
import { Dialog, defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { fieldStyles } from '../../../../ui/dialogs/fields.ts';
import type { GameSharing } from '../../../../ui/game-definition.ts';
import { SharedPresenter } from './presenter.ts';

/** On the way to a shared table: takes the invitation, shows that it is connecting, or says why not. */
class ArrivalDialog extends Dialog {
  static override styles = [Dialog.styles, fieldStyles];

  /** With none, it opens a table. An empty one is still to be pasted. */
  invitation?: string;
  sharing!: GameSharing;
  @state() private busy = false;
  @state() private problem = '';

  protected get heading(): string {
    const opens = this.invitation === undefined;
    return this.words.speaker(phonesWords)(opens ? 'phones.opening' : 'phones.joining');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.invitation !== '') void this.arrive();
  }

  private async arrive(): Promise<void> {
    if (this.busy) return;
    const { sharing, services, words, invitation } = this;
    [this.busy, this.problem] = [true, ''];
    try {
      const hosts = invitation === undefined;
      const isNew = await (hosts ? sharing.open(services) : sharing.join(services, invitation));
      await this.updateComplete;
      if (!this.isConnected) return;
      // Someone who comes back has given a name already, and may have no seat.
      const { presenter } = services;
      if (isNew && presenter instanceof SharedPresenter) await presenter.showSeats(!hosts);
      else this.leave();
    } catch (error) {
      this.problem =
        'code' in (error as Error) ? (error as Error).message : words.say('error.load');
    }
    this.busy = false;
  }

  private onPress(event: Event): void {
    event.preventDefault();
    this.invitation = this.renderRoot.querySelector('input')?.value;
    void this.arrive();
  }

  protected renderBody(): TemplateResult {
    const { invitation, busy, problem } = this;
    const say = this.words.speaker(phonesWords);
    const field = html`<label class="label" for="invitation">${say('phones.invitation')}</label>
      <div class="inline">
        <input
          id="invitation"
          class="text"
          ?data-first=${!invitation}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          .value=${invitation ?? ''}
        />
      </div>`;
    const label = busy ? 'connecting' : invitation === undefined ? 'retry' : 'join';
    return html`<form>
      ${invitation === undefined ? nothing : field}
      <p class="problem" role="alert">${problem || nothing}</p>
      <div class="buttons">
        <button class="button main" aria-disabled=${busy} @click=${this.onPress}>
          ${say(`phones.${label}`)}
        </button>
      </div>
    </form>`;
  }
}

export const arrivalDialog = defineDialog('arrival', ArrivalDialog);
