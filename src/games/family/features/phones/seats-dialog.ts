import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { phonesWords } from './words.ts';
import { invitationLink } from '../../../../relay/invitation.ts';
import { Dialog, defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { fieldStyles } from '../../../../ui/dialogs/fields.ts';
import { LinkField } from '../../../../ui/dialogs/link-field.ts';
import type { SeatState } from '../../rules/match-view.ts';
import { LONGEST_NAME } from '../../rules/record.ts';
import { Narrator } from '../../ui/narrator.ts';
import { portrait } from '../../ui/portraits.ts';
import { seatStyles } from '../../ui/setup-seats.ts';
import type { Connection } from './connection.ts';
import type { SharedSession } from './session.ts';

type Recipient = 'standIn' | 'here' | 'free';

/** To whom a seat can be given. One that is in use stays with its player. */
const RECIPIENTS: Record<SeatState, readonly Recipient[]> = {
  here: ['standIn'],
  present: [],
  bot: [],
  away: ['standIn', 'free', 'here'],
  free: ['here', 'standIn'],
  standIn: ['here'],
};

const LOOPBACK = /^\w+:\/\/(localhost|127[.\d]+|\[::1\])[:/]/;

function drawCode(rows: boolean[][], label: string): TemplateResult {
  const dark = rows.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg
    class="code"
    viewBox="0 0 ${rows.length} ${rows.length}"
    role="img"
    aria-label=${label}
  >
    <path d=${dark.join('')} />
  </svg>`;
}

/** The invitation, and who has which seat. */
class SeatsDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    seatStyles,
    css`
      .code {
        display: block;
        width: min(62%, 230px);
        margin: 8px auto;
        border-radius: 10px;
        background: #fff;
        color-scheme: only light;
        forced-color-adjust: none;
        shape-rendering: crispEdges;
      }
      .recipients {
        margin: 4px 0 10px 48px;
        font-size: var(--small);
      }
      .recipients .button {
        padding-inline: 8px;
        font-size: inherit;
      }
      .missing .portrait {
        opacity: 0.4;
      }
    `,
  ];

  session!: SharedSession;
  connection!: Connection;
  @state() askName = false;
  private readonly linkField = new LinkField(this);
  private openedBeforeDeal?: boolean;

  private get say() {
    return this.words.speaker(phonesWords);
  }

  protected get heading(): string {
    return this.say(this.askName ? 'phones.seated' : 'phones.table');
  }

  /** It makes way for the deal. */
  override shouldUpdate(): boolean {
    const { session } = this;
    this.openedBeforeDeal ??= !session.started;
    const dealt = this.openedBeforeDeal && session.started && !this.askName;
    const stays = this.controller.session === session && !dealt;
    if (!stays) this.leave();
    return stays;
  }

  private saveName(event: Event): void {
    event.preventDefault();
    const name = this.renderRoot.querySelector('input')?.value.trim().slice(0, LONGEST_NAME);
    const { session } = this;
    const [seat] = session.replica.seats;
    const isNew = name && name !== session.details.table.seats[seat]?.name;
    this.leave(() => isNew && session.reseat([seat], { name }));
  }

  private renderName(): TemplateResult {
    const { say, session } = this;
    const { name = '' } = session.details.table.seats[session.replica.seats[0]] ?? {};
    return html`<form>
      <label class="label" for="name">${say('phones.yourName')}</label>
      <div class="inline">
        <input
          id="name"
          class="text"
          dir="auto"
          data-first
          autocomplete="given-name"
          maxlength=${LONGEST_NAME}
          .value=${name}
        />
        <button class="button main" @click=${this.saveName}>${say('phones.done')}</button>
      </div>
    </form>`;
  }

  private renderInvitation(): TemplateResult {
    const { say, words, session } = this;
    const { network } = this.connection;
    if (!network) return html`<p>${say('phones.connecting')}</p>`;
    const link = invitationLink(network.site, session.secret);
    return html`
      <p>${say('phones.scan')}</p>
      ${guard([link], () => drawCode(network.wire.qrCode(link), say('phones.code')))}
      ${this.linkField.render(words, link, say('phones.message'))}
      <small>${say(LOOPBACK.test(link) ? 'phones.loopback' : 'phones.trust')}</small>
    `;
  }

  private renderSeat(seatState: SeatState, seat: number, narrator: Narrator): TemplateResult {
    const { say, session } = this;
    const { table, replica, details, started } = session;
    const give = (recipient: Recipient): void => {
      session.reseat([seat], { holder: recipient === 'here' ? replica.device : recipient });
      this.renderRoot.querySelector<HTMLElement>('.dialog')?.focus();
    };
    // Before the deal, Start gives the free seats to bots.
    const recipients = RECIPIENTS[seatState].filter(
      (recipient) => started || recipient !== 'standIn',
    );
    const missing = seatState === 'away' || seatState === 'free';
    return html`<div role="group" aria-label=${narrator.title(seat)}>
      <div class="inline seat ${missing ? 'missing' : ''}">
        ${portrait({ ...details.table.seats[seat], seat })}
        <b dir="auto">${narrator.title(seat)}</b>
        <small>${seatState === 'bot' ? nothing : say(`phones.state.${seatState}`)}</small>
      </div>
      ${
        table.connected && recipients.length
          ? html`<div class="buttons recipients">
              ${recipients.map((recipient) => html`<button class="button" @click=${() => give(recipient)}>${say(`phones.give.${recipient}`)}</button>`)}
            </div>`
          : nothing
      }
    </div>`;
  }

  protected renderBody(): TemplateResult {
    if (this.askName) return this.renderName();
    const { say, session } = this;
    const { seatStates, started, details } = session;
    const narrator = new Narrator(this.words, details.table);
    const free = seatStates.flatMap((one, seat) => (one === 'free' ? seat : []));
    const isHost = seatStates.find((one) => one !== 'bot') === 'here';
    const seats = html`<div aria-live="polite">
      ${seatStates.map((one, seat) => this.renderSeat(one, seat, narrator))}
    </div>`;
    const start = html`<div class="buttons">
        <button class="button" @click=${() => session.reseat(free, { holder: 'standIn' })}>
          ${say('phones.start')}
        </button>
      </div>
      <small>${say('phones.start.about')}</small>`;
    const invitation = this.renderInvitation();
    return html`
      ${session.table.cutOff ? html`<p class="problem">${say('phones.reconnecting')}</p>` : nothing}
      ${started ? [seats, invitation] : [invitation, seats, isHost ? start : nothing]}
    `;
  }
}

export const seatsDialog = defineDialog('seats', SeatsDialog);
