import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { phonesWords } from './words.ts';
import { invitationLink } from '../../../../relay/invitation.ts';
import { button, buttons } from '../../../../ui/buttons.ts';
import { Dialog, defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { fieldStyles } from '../../../../ui/dialogs/fields.ts';
import { LinkField } from '../../../../ui/dialogs/link-field.ts';
import type { SeatState } from '../../rules/match-view.ts';
import { Narrator } from '../../ui/narrator.ts';
import { portrait } from '../../ui/portraits.ts';
import { seatStyles } from '../../ui/setup-seats.ts';
import { changeSeat, seatsAt, takeSeat } from './seating.ts';
import type { SharedSession } from './session.ts';

interface Offer {
  /** Have a bot keep the seat, give it back to its phone, or play it on this one as its person. */
  readonly name: 'standIn' | 'back' | 'as';
  run(): unknown;
}

/** What can be done with a seat from here. Someone who is present keeps theirs unless it is their turn. */
export function offersFor(session: SharedSession, seat: number): Offer[] {
  const { table, started, seatStates, seatOnTurn } = session;
  const state = seatStates[seat];
  if (!table.online || state === 'bot') return [];
  const standIn: Offer[] = started ? [{ name: 'standIn', run: () => session.giveToBot(seat) }] : [];
  const as: Offer = { name: 'as', run: () => takeSeat(table, seat) };
  if (state === 'here') return standIn;
  if (state === 'present') return seat === seatOnTurn ? standIn : [];
  if (state === 'away') return [...standIn, as];
  const { device } = seatsAt(table)[seat] ?? {};
  const isWatching = device && device !== table.device && table.presence.isPresent(device);
  return [
    isWatching ? { name: 'back', run: () => changeSeat(table, { seat, standIn: false }) } : as,
  ];
}

const LOOPBACK = /^\w+:\/\/(localhost|127[.\d]+|\[::1\])[:/]/;
/** A code with more modules a side than this is drawn larger, so that a camera can tell them apart. */
const DENSE = 57;

function drawCode(rows: boolean[][], label: string): TemplateResult {
  const dark = rows.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg
    class="code ${rows.length > DENSE ? 'dense' : ''}"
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
        width: min(62%, 230px, 100vh - 190px);
        margin: 8px auto;
        border-radius: 10px;
        background: #fff;
        color-scheme: only light;
        forced-color-adjust: none;
        shape-rendering: crispEdges;
      }
      .dense {
        width: min(100%, 300px, 100vh - 190px);
      }
      .offers .buttons {
        margin: 4px 0 10px 48px;
        font-size: var(--small);
      }
      .offers .button {
        padding-inline: 8px;
        font-size: inherit;
      }
      .missing .portrait {
        opacity: 0.4;
      }
    `,
  ];

  session!: SharedSession;
  private readonly say = this.speaker(phonesWords);
  private readonly linkField = new LinkField(this);
  private openedBeforeDeal?: boolean;

  protected get heading(): string {
    return this.say('phones.table');
  }

  /** It makes way for the deal. */
  override shouldUpdate(): boolean {
    const { session } = this;
    this.openedBeforeDeal ??= !session.started;
    const stays =
      this.controller.session === session && !(this.openedBeforeDeal && session.started);
    if (!stays) this.leave();
    return stays;
  }

  private renderInvitation(): TemplateResult {
    const { say, words } = this;
    const { table } = this.session;
    const network = table.connection?.network;
    if (!network) return html`<p>${say('phones.connecting')}</p>`;
    const link = invitationLink(network.site ?? location.href, table);
    return html`
      <p>${say('phones.scan')}</p>
      ${guard([link], () => drawCode(network.wire.qrCode(link), say('phones.code')))}
      ${this.linkField.render(words, link, say('phones.message'))}
      <small
        >${say(LOOPBACK.test(link) ? 'phones.loopback' : table.relay?.password ? 'phones.trust.password' : 'phones.trust')}</small
      >
    `;
  }

  private renderSeat(state: SeatState, seat: number, narrator: Narrator): TemplateResult {
    const { say, session } = this;
    const name = narrator.title(seat);
    const offers = offersFor(session, seat).map((offer) => ({
      label: say(`phones.give.${offer.name}`, { name }),
      run: () => {
        offer.run();
        this.renderRoot.querySelector<HTMLElement>('.dialog')?.focus();
      },
    }));
    // A phone that is cut off cannot tell who else is there.
    const isKnown = state !== 'bot' && (state !== 'present' || session.table.online);
    return html`<div role="group" aria-label=${name}>
      <div class="inline seat ${state === 'away' || state === 'free' ? 'missing' : ''}">
        ${portrait({ ...session.details.table.seats[seat], seat })}
        <b dir="auto">${name}</b>
        <small>${isKnown ? say(`phones.state.${state}`) : nothing}</small>
      </div>
      ${offers.length ? html`<div class="offers">${buttons(...offers)}</div>` : nothing}
    </div>`;
  }

  protected renderBody(): TemplateResult {
    const { say, session } = this;
    const { seatStates, started, details, table } = session;
    const narrator = new Narrator(this.words, details.table);
    const seats = html`<div aria-live="polite">
      ${seatStates.map((state, seat) => this.renderSeat(state, seat, narrator))}
    </div>`;
    const start = html`<small>${say('phones.start.about')}</small>
      <div class="buttons pinned">
        ${button({ label: say('phones.start'), disabled: !table.online, run: () => session.start() })}
      </div>`;
    const invitation = this.renderInvitation();
    return html`
      ${table.presence.cutOff ? html`<p class="problem">${say('phones.reconnecting')}</p>` : nothing}
      ${started ? [seats, invitation] : [invitation, seats, start]}
    `;
  }
}

export const seatsDialog = defineDialog('seats', SeatsDialog);
