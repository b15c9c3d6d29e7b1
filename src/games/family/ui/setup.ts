import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { isResumable, isUntouched } from '../../../core/stage.ts';
import { familyWords } from '../words.ts';
import { confirmation } from '../../../ui/dialogs/confirm.ts';
import { DealPicker } from '../../../ui/dialogs/deal-picker.ts';
import { defineDialog } from '../../../ui/dialogs/dialog.ts';
import { problem, row, toggle } from '../../../ui/dialogs/fields.ts';
import type { SharingSection } from '../../../ui/game-definition.ts';
import { Draft } from '../play/draft.ts';
import { nextSetup } from '../play/next-setup.ts';
import { peopleIn, rememberPeople, rememberTable } from '../play/remember.ts';
import { readResults, type MatchResult } from '../play/results.ts';
import { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import { FAMILY, isShared, type FamilyRecord, type Setup } from '../rules/record.ts';
import { lastOf } from '../../../core/arrays.ts';
import { splitMoves } from '../../../core/rules.ts';
import { handsOf } from '../rules/match.ts';
import { Narrator } from './narrator.ts';
import { personDialog } from './person.ts';
import { replayHand, startMatch } from './start-match.ts';
import { sharingIn } from '../../../ui/feature.ts';
import { ICONS } from '../../../ui/icons.ts';
import { ladderStyles, renderLadder } from './setup-ladder.ts';
import { renderRules, ruleStyles } from './setup-rules.ts';
import { peopleStyles, renderPeople, seatStyles, type Form } from './setup-seats.ts';

class SetupDialog extends DealPicker<FamilySettings> {
  static override styles = [
    ...DealPicker.styles,
    seatStyles,
    peopleStyles,
    ladderStyles,
    ruleStyles,
    // The buttons lie below what scrolls, where they cover no field.
    css`
      .body {
        display: flex;
        flex-direction: column;
        padding: 0;
      }
      .fields {
        padding: 0 20px 8px;
        overflow: auto;
        overscroll-behavior: contain;
      }
      .fields + .buttons {
        margin: 0;
        padding: 8px 20px 12px;
        box-shadow: 0 -8px 8px -8px var(--line);
      }
    `,
  ];

  protected readonly game = FAMILY;
  private draft!: Draft;
  /** Swapping one player for another passes through a table that cannot play, so that is said only at Start. */
  @state() private refused = false;
  private sharingSection?: SharingSection;
  @state() private results?: readonly MatchResult[];

  protected get heading(): string {
    return this.words.speaker(familyWords)('setup.heading');
  }

  private get session(): FamilySession | undefined {
    const { session } = this.controller;
    return session instanceof FamilySession ? session : undefined;
  }

  private get sharedSession(): FamilySession | undefined {
    return this.session?.changeSetup && this.session;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const [shared, people] = [this.sharedSession, peopleIn(this.services)];
    this.draft ??= new Draft(
      shared?.details.table ?? nextSetup(this.preferences.values),
      people,
      Boolean(shared),
    );
    this.draft.people = people;
    readResults(this.controller.saves, people, ({ table }) => table.seats.some(({ bot }) => bot))
      .then((results) => (this.results = results))
      .catch(this.services.faults.caught);
  }

  protected playDeal(deal?: number): void {
    const { table, profiles, seatFault, onPhones } = this.draft;
    if (table) rememberPeople(this.services, profiles);
    if (table && onPhones) {
      rememberTable(this.services, table);
      return this.sharedSession ? this.changeSetup(this.sharedSession, table) : this.openSharing();
    }
    if (table) return this.leave(() => startMatch(table, this.controller, this.preferences, deal));
    this.refused = true;
    const field = this.renderRoot.querySelector<HTMLElement>(
      seatFault ? '.absent button' : 'details [aria-invalid=true]',
    );
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  }

  /** It ends the match for everyone at the table, so it asks first if there is play to lose. */
  private changeSetup(session: FamilySession, setup: Setup): void {
    const change = (): void => session.changeSetup?.(setup);
    const { match } = session;
    if (match.winners.length || !(match.log.canUndo || match.earlier.length))
      return this.leave(change);
    const say = this.words.speaker(familyWords);
    const yes = { label: say('setup.phones.ends.yes'), run: change };
    const [heading, text] = [say('setup.phones.ends.heading'), say('setup.phones.ends')];
    void this.dialogs.open(confirmation({ heading, text, yes, no: say('setup.phones.ends.no') }));
  }

  private renderSharing(): unknown {
    if (this.sharingSection) return this.sharingSection.render();
    this.sharingSection = { render: () => nothing };
    // If that does not load, opening the table says so.
    sharingIn(this.services.features).then(
      (sharing) => (this.sharingSection = sharing.setupSection(this.services, this)),
      () => (this.sharingSection = undefined),
    );
    return nothing;
  }

  private editPerson(seat: number): void {
    const { draft } = this;
    const dialog = personDialog({
      parent: this,
      seat,
      person: draft.chairs[seat],
      saved: (profile) => draft.setPerson(seat, profile),
      removed: () => draft.unseat(seat),
    });
    void this.dialogs.open(dialog);
  }

  private async redraw(focus?: string): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    if (focus) this.renderRoot.querySelector<HTMLElement>(focus)?.focus();
  }

  /** The first person takes their seat on this phone, and the others join. */
  private renderPhones({ draft, edit }: Form): TemplateResult {
    const { seats, onPhones } = draft;
    const narrator = new Narrator(this.words, { seats, target: 0 });
    const own = seats.findIndex(({ bot }) => !bot);
    const isNew = onPhones && own >= 0 && !this.sharedSession;
    const note = isNew ? narrator.say('setup.phones.own', { name: narrator.title(own) }) : '';
    return toggle(narrator.say('setup.phones'), note, onPhones, (on) =>
      edit(() => draft.setOnPhones(on)),
    );
  }

  private openSharing(invitation?: string): void {
    const sharing = sharingIn(this.services.features);
    const dialog = sharing.then((found) => found.dialog(this.services, invitation));
    void this.dialogs.open(dialog.then((made) => Object.assign(made, { parent: this })));
  }

  protected override titleOf(record: FamilyRecord): string {
    const { table, hands, moves } = record;
    const narrator = new Narrator(this.words, table);
    const parts = [narrator.names([...table.seats.keys()]), narrator.stage(hands.length)];
    if (!isShared(record)) return parts.join(' · ');
    const match = lastOf([...handsOf(record)])?.after(splitMoves(moves));
    const name = match && moves && !match.handOver && narrator.name(match.log.state.seat);
    const turn = name ? [narrator.say('family.turnOf', { name })] : [];
    return [narrator.say('setup.phones.shared'), ...parts, ...turn].join(' · ');
  }

  /** The same cards again. At another table they can only start a new match, and the button says so. */
  private renderReplay(session: FamilySession): TemplateResult {
    const { table, deal } = session.details;
    const narrator = new Narrator(this.words, table);
    const same = this.draft.matches(table);
    const run = (): void =>
      same
        ? replayHand(this.controller, { session, narrator, dialogs: this.dialogs })
        : this.playDeal(deal);
    return html`<button class="button" @click=${run}>
      ${narrator.say(same ? 'family.replay' : 'setup.sameDeal')}
    </button>`;
  }

  protected renderBody(): TemplateResult {
    const { words, draft, session } = this;
    const say = words.speaker(familyWords);
    const shared = session && isShared(session.details);
    // Between phones nobody chooses the deal, since its number would give away every hand.
    const canReplay = session && !shared && !draft.onPhones && !isUntouched(session.record);
    const isBlocked = draft.onPhones && !shared && this.sharingSection?.isBlocking;
    const form: Form = {
      words,
      draft,
      canShare: this.services.features.some((feature) => feature.loadSharing),
      edit: (change) => {
        change();
        this.requestUpdate();
      },
      redraw: (focus) => void this.redraw(focus),
      editPerson: (seat) => this.editPerson(seat),
    };
    return html`
      <div class="fields">
        ${shared && !draft.onPhones && isResumable(session.record) ? html`<p>${say('setup.phones.leaves')}</p>` : nothing}
        ${renderPeople(form)}
        ${problem(this.refused && draft.seatFault ? say(`setup.${draft.seatFault}`) : false)}
        ${renderLadder(form, this.results)} ${form.canShare ? this.renderPhones(form) : nothing}
        ${draft.onPhones && !shared ? this.renderSharing() : nothing} ${renderRules(form)}
        ${form.canShare ? row(ICONS.phone, say('setup.phones.join'), () => this.openSharing('')) : nothing}
        ${draft.onPhones ? this.unfinished.render() : this.renderPicker()}
      </div>
      <div class="buttons">
        <button
          class="button ${isBlocked ? '' : 'main'}"
          data-first
          @click=${() => this.playDeal()}
        >
          ${say(!draft.onPhones ? 'setup.start' : shared ? 'setup.phones.change' : 'setup.phones.start')}
        </button>
        ${canReplay ? this.renderReplay(session) : nothing}
      </div>
    `;
  }
}

export const setupDialog = defineDialog('setup', SetupDialog);
