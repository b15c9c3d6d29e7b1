import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { isolate } from '../../../i18n/inline.ts';
import { buttons } from '../../../ui/buttons.ts';
import { Dialog, defineDialog } from '../../../ui/dialogs/dialog.ts';
import { fieldStyles, problem, segments } from '../../../ui/dialogs/fields.ts';
import type { Profile } from '../play/people.ts';
import { changePerson, peopleIn, removePerson, reseated } from '../play/remember.ts';
import { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import { cleanName, sameName } from '../rules/names.ts';
import { LONGEST_NAME } from '../rules/record.ts';
import { familyWords } from '../words.ts';
import { ANIMALS, isAnimal, type Animal } from './animals.ts';
import { portrait, portraitStyles } from './portraits.ts';
import { valueOf } from './setup-seats.ts';

const PORTRAITS = ['initial', ...(Object.keys(ANIMALS) as Animal[])] as const;

/** One person's name and portrait. It leads back to set-up, however it is left. */
class PersonDialog extends Dialog<FamilySettings> {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    portraitStyles,
    css`
      .segments {
        display: grid;
        grid-template-columns: repeat(5, 1fr);
        --portrait: 100%;
      }
      .segments .chosen {
        background: var(--accent);
        box-shadow: inset 0 0 0 2px var(--ink);
      }
    `,
  ];

  seat = 0;
  person!: Profile;
  saved!: (profile: Profile) => void;
  removed!: () => void;
  private readonly say = this.speaker(familyWords);
  @state() private changes: Partial<Profile> = {};
  @state() private fault?: string;
  @state() private removing = false;

  protected get heading(): string {
    return this.say('people.heading');
  }

  private get isKnown(): boolean {
    return peopleIn(this.services).named(this.person.name) !== undefined;
  }

  protected override dismiss(): void {
    this.dialogs.back();
  }

  /** Enter in the field clicks the form's first button. */
  private save(event: Event): void {
    event.preventDefault();
    const { person, say, services, isKnown } = this;
    const typed = { ...person, ...this.changes };
    const profile = { ...typed, name: cleanName(typed.name) };
    const { name } = profile;
    const isTaken = !sameName(name, person.name) && peopleIn(services).named(name);
    this.fault = isTaken
      ? say('people.taken', { name: isolate(name) })
      : isKnown && !name
        ? say('people.noName')
        : undefined;
    if (this.fault) return;
    changePerson(services, isKnown ? person.name : name, profile);
    const { session } = this.controller;
    if (session instanceof FamilySession && isKnown)
      session.rename(
        reseated(session.details.table.seats, person.name, { name, portrait: profile.portrait }),
      );
    this.saved(profile);
    this.dismiss();
  }

  private forget(): void {
    removePerson(this.services, this.person.name);
    this.removed();
    this.dismiss();
  }

  private renderQuestion(): TemplateResult {
    const { say } = this;
    return html`<p role="alert">
        ${say('people.remove.about', { name: isolate(this.person.name) })}
      </p>
      ${buttons(
        { label: say('people.remove.no'), first: true, run: () => this.dismiss() },
        { label: say('people.remove'), run: () => this.forget() },
      )}`;
  }

  private async askToRemove(): Promise<void> {
    this.removing = true;
    await this.updateComplete;
    this.takeFocus();
  }

  protected renderBody(): TemplateResult {
    if (this.removing) return this.renderQuestion();
    const { say, seat, isKnown } = this;
    const { name, portrait: chosen } = { ...this.person, ...this.changes };
    const change = (fields: Partial<Profile>): unknown =>
      (this.changes = { ...this.changes, ...fields });
    const face = (choice: (typeof PORTRAITS)[number]): TemplateResult =>
      html`${portrait({ seat, name, portrait: choice })}<span class="unseen"
          >${say(`portrait.${choice}`)}</span
        >`;
    return html`<form>
      <label class="label" for="name">${say('people.name')}</label>
      <div class="inline">
        <input
          id="name"
          class="text"
          dir="auto"
          autocomplete="off"
          maxlength=${LONGEST_NAME}
          aria-invalid=${Boolean(this.fault)}
          .value=${live(name)}
          @input=${(event: Event) => change({ name: valueOf(event) })}
        />
      </div>
      ${problem(this.fault ?? false)}
      ${segments(say('people.portrait'), PORTRAITS, isAnimal(chosen) ? chosen : 'initial', face, (choice) => change({ portrait: choice }))}
      ${isKnown ? html`<p><small>${say('people.keeps')}</small></p>` : nothing}
      <div class="buttons pinned">
        <button class="button main" @click=${this.save}>${say('rename.save')}</button>
        ${isKnown ? html`<button class="button" type="button" @click=${this.askToRemove}>${say('people.remove')}</button>` : nothing}
      </div>
    </form>`;
  }
}

export const personDialog = defineDialog('person', PersonDialog);
