import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { withItem } from '../../../core/arrays.ts';
import { familyWords } from '../words.ts';
import { Dialog, defineDialog } from '../../../ui/dialogs/dialog.ts';
import { fieldStyles, toggle } from '../../../ui/dialogs/fields.ts';
import { nextSetup, sameSeats } from '../play/next-setup.ts';
import { renamePeople } from '../play/remember.ts';
import { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import type { Seat } from '../rules/record.ts';
import { Narrator } from './narrator.ts';
import { portrait } from './portraits.ts';
import { nameField, seatStyles } from './setup-seats.ts';

/** What can change about the seats while a match goes on: their names, and who is helped. */
class RenameDialog extends Dialog<FamilySettings> {
  static override styles = [Dialog.styles, fieldStyles, seatStyles];

  @state() private seats!: Seat[];
  private shownSeats?: Seat[];
  private session?: FamilySession;

  protected get heading(): string {
    return this.words.speaker(familyWords)('family.rename');
  }

  /** A host page or another tab may put another game on the table meanwhile. */
  override shouldUpdate(): boolean {
    const { session } = this.controller;
    if (!this.session && session instanceof FamilySession) {
      this.session = session;
      this.seats = this.shownSeats = session.details.table.seats;
    }
    const same = session !== undefined && session === this.session;
    if (!same) this.leave();
    return same;
  }

  private save(): void {
    const { session, preferences, services, shownSeats = [] } = this;
    if (!session) return;
    // The next match is likely to have the same players.
    const table = nextSetup({ ...preferences.values, askedSetup: undefined });
    const remembered = sameSeats(session.details.table.seats, table.seats);
    const seats = renamePeople(services, shownSeats, this.seats);
    session.rename(seats, shownSeats);
    if (remembered) preferences.change({ table: { ...table, seats } });
  }

  private renderSeat(seat: number, narrator: Narrator): TemplateResult {
    const { words, seats } = this;
    const { bot, helped = false } = seats[seat];
    const set = (fields: Partial<Seat>): void => {
      this.seats = withItem(this.seats, seat, { ...this.seats[seat], ...fields });
    };
    return html`<div class="inline seat">
        ${portrait({ ...seats[seat], seat })}
        ${nameField(words, seats, seat, (name) => set({ name }))}
      </div>
      ${bot ? nothing : toggle(narrator.say('rename.helped', narrator.subject(seat)), '', helped, (on) => set({ helped: on }))}`;
  }

  protected renderBody(): TemplateResult {
    const narrator = new Narrator(this.words, { seats: this.seats, target: 0 });
    // Enter in a field clicks the form's button.
    const save = (event: Event): void => {
      event.preventDefault();
      this.leave(() => this.save());
    };
    return html`<form>
      ${this.seats.map((_, seat) => this.renderSeat(seat, narrator))}
      <small class="about"
        >${narrator.say('setup.helped.about')} ${narrator.say('people.keeps')}</small
      >
      <div class="buttons pinned">
        <button class="button main" @click=${save}>${narrator.say('rename.save')}</button>
      </div>
    </form>`;
  }
}

export const renameDialog = defineDialog('rename', RenameDialog);
