import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { isBlockedOnHttps, parseRelay, type AddressFault } from '../../../../relay/address.ts';
import type { Relay } from '../../../../relay/channel.ts';
import { tryRelay, type RelayFault } from '../../../../relay/try-relay.ts';
import { Dialog, defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { fieldStyles, problem } from '../../../../ui/dialogs/fields.ts';
import { keepOwnRelay, readOwnRelay } from './own-relay.ts';
import type { Tables } from './tables.ts';
import { phonesWords } from './words.ts';

type Fault = AddressFault | RelayFault | 'insecure';

/** Where a host enters a relay of their own. It is kept only once a message has passed through it. */
class RelayDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    css`
      .label {
        margin-top: 10px;
      }
      .account {
        flex-wrap: wrap;
        row-gap: 0;
      }
      .account > * {
        flex: 1 1 8em;
      }
      .inline + small {
        margin-top: 8px;
      }
      a {
        color: inherit;
      }
      .outcome {
        flex-basis: 100%;
      }
      .outcome p {
        margin-block: 0;
      }
    `,
  ];

  tables!: Tables;
  onSaved!: () => unknown;
  private readonly say = this.speaker(phonesWords);
  @state() private saved?: Relay;
  @state() private testing = false;
  @state() private fault?: Fault;

  protected get heading(): string {
    return this.say('phones.relay.heading');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void readOwnRelay(this.controller.saves).then((saved) => (this.saved = saved));
  }

  private async faultOf(relay: Relay): Promise<Fault | undefined> {
    if (location.protocol === 'https:' && isBlockedOnHttps(relay)) return 'insecure';
    // A browser throws on an address that it will not open, such as one with a reserved port.
    return this.tables
      .loadWire()
      .then((wire) => tryRelay(wire, relay))
      .catch(() => 'noAnswer' as const);
  }

  private async onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (this.testing) return;
    const [address, username, password] = this.renderRoot.querySelectorAll('input');
    const relay = parseRelay(address.value, username.value, password.value);
    [this.testing, this.fault] = [true, undefined];
    this.fault = 'fault' in relay ? relay.fault : await this.faultOf(relay);
    this.testing = false;
    if (this.fault || 'fault' in relay || this.dialogs.current !== this) return;
    keepOwnRelay(this.controller.saves, relay);
    this.services.announcer.announce(this.say('phones.relay.works'));
    this.onSaved();
  }

  private forget(): void {
    keepOwnRelay(this.controller.saves);
    this.dialogs.back();
  }

  /** Closing it must not cost the host the table that they have set up. */
  protected override dismiss(): void {
    this.dialogs.back();
  }

  private renderField(name: keyof Omit<Relay, 'site'>): TemplateResult {
    const isAddress = name === 'relay';
    return html`<div>
      <label class="label" for=${name}
        >${this.say(isAddress ? 'phones.relay.address' : `phones.relay.${name}`)}</label
      >
      <div class="inline">
        <input
          id=${name}
          class="text"
          type=${name === 'password' ? 'password' : 'text'}
          inputmode=${isAddress ? 'url' : 'text'}
          placeholder=${isAddress ? 'wss://broker.example:8884/mqtt' : nothing}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          .value=${this.saved?.[name] ?? ''}
        />
      </div>
    </div>`;
  }

  private describe(fault: Fault): string {
    const isAccounts = fault === 'subscription' || fault === 'readOnly';
    return this.say(isAccounts ? `phones.no.${fault}` : `phones.relay.no.${fault}`);
  }

  protected renderBody(): TemplateResult {
    const { say, testing, fault } = this;
    return html`<form @submit=${this.onSubmit}>
      <p>
        ${say('phones.relay.about')}
        <a href="docs/phones.html#a-relay-of-your-own" target="_blank"
          >${say('phones.relay.help')}</a
        >
      </p>
      ${this.renderField('relay')}
      <div class="inline account">
        ${this.renderField('username')}${this.renderField('password')}
      </div>
      <small>${say('phones.relay.shared')}</small>
      <div class="buttons pinned">
        <div class="outcome">
          ${problem(fault ? this.describe(fault) : false)}
          <p role="status">${testing ? say('phones.connecting') : nothing}</p>
        </div>
        <button class="button main" aria-disabled=${testing}>${say('phones.relay.save')}</button>
        ${this.saved ? html`<button type="button" class="button" @click=${this.forget}>${say('phones.relay.forget')}</button>` : nothing}
      </div>
    </form>`;
  }
}

export const relayDialog = defineDialog('relay', RelayDialog);
