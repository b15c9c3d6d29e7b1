import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { buttons } from '../../../../ui/buttons.ts';
import { Dialog, defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { fieldStyles } from '../../../../ui/dialogs/fields.ts';
import { nextSetup } from '../../play/next-setup.ts';
import type { FamilySettings } from '../../play/settings.ts';
import { sameName } from '../../rules/names.ts';
import { Narrator } from '../../ui/narrator.ts';
import { portrait } from '../../ui/portraits.ts';
import { seatStyles } from '../../ui/setup-seats.ts';
import { Arrival } from './arrive.ts';
import { describeFault, type Fault } from './faults.ts';
import { relayDialog } from './relay-dialog.ts';
import { seatsAt } from './seating.ts';
import { seatsDialog } from './seats-dialog.ts';
import { SharedSession } from './session.ts';
import { isFree, type TableSeat } from './table-rules.ts';
import type { Tables } from './tables.ts';
import { phonesWords } from './words.ts';

/** On the way to a shared table: takes the invitation, connects, and asks a guest who they are. */
class ArrivalDialog extends Dialog<FamilySettings & { playerName?: string }> {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    seatStyles,
    css`
      .person {
        display: flex;
        align-items: center;
        gap: 12px;
        width: 100%;
        margin: 8px 0;
        padding: 6px 12px;
        text-align: start;
        overflow-wrap: anywhere;
      }
      .host {
        padding: 8px 12px;
        border-radius: 10px;
        background: var(--tint);
        font-weight: 600;
        overflow-wrap: anywhere;
      }
      .person small {
        color: inherit;
      }
    `,
  ];

  /** With none, it opens a table. An empty one is still to be pasted. */
  invitation?: string;
  tables!: Tables;
  private readonly say = this.speaker(phonesWords);
  @state() private arrival?: Arrival;
  @state() private refusal?: Fault;
  /** The invitation names a relay, to which nothing connects until the player agrees. */
  @state() private question?: { readonly host: string; readonly answer: (agreed: boolean) => void };
  @state() private busy = false;
  /** A seat that someone is playing just now, which takes a second press. */
  @state() private contested?: number;
  private asked?: unknown;

  /** Whether the table has answered, and this device has no seat at it. */
  private get asking(): boolean {
    return Boolean(this.invitation && this.arrival?.ready && !this.arrival.seated);
  }

  protected get heading(): string {
    if (this.asking) return this.say('phones.who');
    return this.say(this.invitation === undefined ? 'phones.opening' : 'phones.joining');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.invitation !== '') void this.arrive();
  }

  /** Closing the dialog calls it all off. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.asking || this.question) this.offerAgain();
    this.question?.answer(false);
    this.arrival?.leave();
  }

  override updated(): void {
    const { asked, renderRoot } = this;
    this.asked = this.question ?? (this.asking || undefined);
    if (this.asked === asked) return;
    const first = renderRoot.querySelector('[data-first]') ?? renderRoot.querySelector('.dialog');
    (first as HTMLElement).focus();
  }

  /** The link has left the address by then, so a guest who closes this by mistake needs a way back. */
  private offerAgain(): void {
    const { say, tables, invitation, dialogs } = this;
    const run = (): unknown => dialogs.open(arrivalDialog({ tables, invitation }));
    this.services.notices.show('invitation', () => ({
      text: say('phones.notJoined'),
      action: { label: say('phones.join'), run },
    }));
  }

  private readonly askConsent = (host: string): Promise<boolean> =>
    new Promise<boolean>((answer) => (this.question = { host, answer })).finally(
      () => (this.question = undefined),
    );

  /** The host has no relay to open a table on, so that comes first. */
  private askForRelay(): void {
    const { tables, parent, dialogs } = this;
    const onSaved = (): unknown => dialogs.open(arrivalDialog({ tables, parent }));
    void dialogs.open(relayDialog({ tables, parent, onSaved }));
  }

  private async arrive(): Promise<void> {
    const { tables, services, invitation, dialogs } = this;
    const redraw = (): void => this.requestUpdate();
    if (this.busy) return;
    services.notices.remove('invitation');
    [this.busy, this.refusal] = [true, undefined];
    await tables.loadWire().catch(services.faults.caught);
    const arrival =
      invitation === undefined
        ? Arrival.toNewTable(tables, services, nextSetup(this.preferences.values), redraw)
        : await Arrival.byInvitation(tables, services, invitation, this.askConsent, redraw);
    if (typeof arrival === 'string') return void ([this.busy, this.refusal] = [false, arrival]);
    this.arrival = arrival;
    if (dialogs.current !== this) return arrival.leave();

    const isThere = (): boolean => {
      // A fault shows after a while, with no word from the table.
      redraw();
      const lacksRelay = invitation === undefined && tables.ownsPage && arrival.fault === 'noRelay';
      if (lacksRelay && dialogs.current === this) this.askForRelay();
      return dialogs.current !== this || arrival.isBack || (arrival.ready && arrival.seated);
    };
    if (!(await arrival.until(isThere)) || dialogs.current !== this) return;
    await arrival.enter();
    const { session } = this.controller;
    if (dialogs.current !== this) return;
    if (invitation === undefined && session instanceof SharedSession)
      await dialogs.open(seatsDialog({ session }));
    else this.leave();
  }

  private onJoin(event: Event): void {
    event.preventDefault();
    this.invitation = this.renderRoot.querySelector('input')?.value;
    void this.arrive();
  }

  private sit(arrival: Arrival, seat: number, name: string): void {
    const { table } = arrival;
    if (table.outbox?.expected !== table.log) return;
    if (name) this.preferences.change({ playerName: name });
    void arrival.sit(seat, name);
  }

  private renderNewName(
    arrival: Arrival,
    seat: number,
    title: string,
    isFirst: boolean,
  ): TemplateResult {
    const { say } = this;
    const { playerName = '' } = this.preferences.values;
    const isListed = seatsAt(arrival.table).some(({ name }) => sameName(name, playerName));
    const isLikely = isFirst && !isListed;
    const sit = (event: Event): void => {
      event.preventDefault();
      const { form } = event.currentTarget as HTMLButtonElement;
      this.sit(arrival, seat, form?.querySelector('input')?.value ?? '');
    };
    const { helped } = seatsAt(arrival.table)[seat];
    return html`<form aria-label=${title}>
      <label class="label" for="name${seat}">
        ${say(helped ? 'phones.newName.helped' : 'phones.newName', { seat: title })}
      </label>
      <div class="inline">
        <input
          id="name${seat}"
          class="text"
          dir="auto"
          autocomplete="given-name"
          ?data-first=${isLikely}
          .value=${isLikely ? playerName : ''}
        />
        <button class="button ${isLikely ? 'main' : ''}" @click=${sit}>${say('phones.sit')}</button>
      </div>
    </form>`;
  }

  private renderPerson(
    arrival: Arrival,
    held: TableSeat,
    seat: number,
    title: string,
  ): TemplateResult {
    const { say } = this;
    const isRemembered = sameName(held.name, this.preferences.values.playerName ?? '');
    const note = isFree(held) ? 'state.free' : held.standIn ? 'state.standIn' : 'state.elsewhere';
    const sit = (): void => this.sit(arrival, seat, held.name);
    const press = async (): Promise<void> => {
      if (await arrival.isOpen(seat)) sit();
      else this.contested = seat;
    };
    return html`<button
        class="button person ${isRemembered ? 'main' : ''}"
        ?data-first=${isRemembered}
        @click=${press}
      >
        ${portrait({ ...held, seat })}
        <span>${say('phones.iAm', { name: title })} <small>${say(`phones.${note}`)}</small></span>
      </button>
      ${
        this.contested === seat
          ? html`<p role="alert">${say('phones.contested', { name: title })}</p>
              ${buttons({ label: say('phones.give.here'), run: sit })}`
          : nothing
      }`;
  }

  private renderWho(arrival: Arrival): TemplateResult {
    const seats = seatsAt(arrival.table);
    // With a second person at the table, nobody is called "You".
    const narrator = new Narrator(this.words, { seats: [...seats, { name: '' }], target: 0 });
    const isBlank = (held: TableSeat): boolean => isFree(held) && !held.name;
    const order = [...seats.keys()].filter((seat) => !seats[seat].bot);
    order.sort((one, other) => Number(isFree(seats[other])) - Number(isFree(seats[one])));
    // While a seat with a name waits for its person, no keyboard comes up to hide it.
    const first = seats.filter(isFree).every(isBlank) ? order[0] : undefined;
    return html`${order.map((seat) =>
      isBlank(seats[seat])
        ? this.renderNewName(arrival, seat, narrator.title(seat), seat === first)
        : this.renderPerson(arrival, seats[seat], seat, narrator.title(seat)),
    )}
    ${seats.some(isBlank) ? nothing : html`<small>${this.say('phones.notListed')}</small>`}`;
  }

  private renderQuestion({ host, answer }: NonNullable<typeof this.question>): TemplateResult {
    const { say } = this;
    return html`<div id="question">
        <p>${say('phones.consent')}</p>
        <p class="host" translate="no">${host}</p>
        <small>${say('phones.consent.about')}</small>
      </div>
      ${buttons(
        {
          label: say('phones.cancel'),
          first: true,
          describedBy: 'question',
          run: () => this.leave(),
        },
        { label: say('phones.consent.yes'), main: true, run: () => answer(true) },
      )}`;
  }

  protected renderBody(): TemplateResult {
    const { say, invitation, busy, arrival, question } = this;
    if (question) return this.renderQuestion(question);
    if (arrival && this.asking) return this.renderWho(arrival);
    const fault = this.refusal ?? arrival?.fault;
    const problem = html`<p class="problem" role="alert">
      ${fault ? describeFault(this.words, fault, arrival?.table.connection?.failure) : nothing}
    </p>`;
    if (busy)
      return html`${problem}
        <p role="status">${say(fault ? 'phones.stillTrying' : 'phones.connecting')}</p>
        ${buttons({ label: say('phones.cancel'), run: () => this.leave() })}`;
    return html`<form>
      <label class="label" for="invitation">${say('phones.invitation')}</label>
      <div class="inline">
        <input
          id="invitation"
          class="text"
          data-first
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          .value=${invitation ?? ''}
        />
      </div>
      ${problem}
      <div class="buttons">
        <button class="button main" @click=${this.onJoin}>${say('phones.join')}</button>
      </div>
    </form>`;
  }
}

export const arrivalDialog = defineDialog('arrival', ArrivalDialog);
