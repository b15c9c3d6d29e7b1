// Set-up's first step: the people who play.
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { lastIndexWhere, withItem } from '../../../core/arrays.ts';
import { familyWords } from '../words.ts';
import { isolate } from '../../../i18n/inline.ts';
import type { Words } from '../../../i18n/words.ts';
import { ICONS, icon } from '../../../ui/icons.ts';
import type { Draft } from '../play/draft.ts';
import type { Profile } from '../play/people.ts';
import { LONGEST_NAME, type Seat } from '../rules/record.ts';
import { MENU_ICONS } from './menu-icons.ts';
import { Narrator } from './narrator.ts';
import { portrait, portraitStyles } from './portraits.ts';

const PLUS = 'M12 5v14M5 12h14';

const rowStyles = css`
  .seat {
    align-items: center;
    margin-top: 6px;
  }
  .seat b {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .about {
    margin-top: 6px;
  }
  ::placeholder {
    color: var(--soft);
  }
`;

export const seatStyles = [portraitStyles, rowStyles];

export const peopleStyles = css`
  .people .seat {
    gap: 4px;
    margin-top: 4px;
  }
  .who {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 14px;
    text-align: start;
  }
  .who:not(.named) {
    margin-inline-end: 4px;
  }
  .who.named {
    flex: 1;
  }
  .who .icon {
    position: absolute;
    top: calc(50% + 6px);
    left: 28px;
    width: 16px;
    height: 16px;
    padding: 2px;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--line);
  }
  .help {
    flex: none;
    width: 4.7em;
    border-color: var(--line);
    color: var(--soft);
    font-size: var(--small);
  }
  .help[aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--paper);
  }
  .help[aria-pressed='true']::before {
    content: '✓ ';
  }
  .leave .icon {
    width: 20px;
    color: var(--soft);
  }
  .absent {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 8px;
    --portrait: 32px;
  }
  .absent button {
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: 100%;
    padding: 0 14px 0 6px;
    border-radius: 22px;
    background: var(--tint);
    overflow-wrap: anywhere;
  }
  .absent .icon {
    margin: 0 0 0 4px;
  }
`;

/** What each step of set-up works with. `edit` makes a change to the draft, and redraws. */
export interface Form {
  readonly words: Words;
  readonly draft: Draft;
  /** Whether this build has play between phones. */
  readonly canShare: boolean;
  edit(change: () => unknown): void;
  /** `focus` selects what is to have the focus afterwards. */
  redraw(focus?: string): void;
  /** Opens the dialog in which a seat's person is changed. */
  editPerson(seat: number): void;
}

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** A field for a seat's name, which shows what the seat is called while it is empty. */
export function nameField(
  words: Words,
  seats: Seat[],
  seat: number,
  set: (name: string) => void,
): TemplateResult {
  const unnamed = new Narrator(words, {
    seats: withItem(seats, seat, { ...seats[seat], name: '' }),
    target: 0,
  });
  return html`<input
    class="text"
    dir="auto"
    autocomplete="off"
    maxlength=${LONGEST_NAME}
    aria-label=${unnamed.say('setup.name', { seat: seat + 1 })}
    placeholder=${unnamed.title(seat)}
    .value=${live(seats[seat].name)}
    @input=${(event: Event) => set(valueOf(event).slice(0, LONGEST_NAME))}
  />`;
}

function renderPerson(
  { words, draft, edit, redraw, editPerson }: Form,
  narrator: Narrator,
  seat: number,
): TemplateResult {
  const { say } = narrator;
  const { seats } = draft;
  const { typed } = draft.chairs[seat];
  const { helped = false } = seats[seat];
  const who = narrator.subject(seat);
  const unseat = (): void => {
    draft.unseat(seat);
    redraw('.absent button');
  };
  return html`<div class="inline seat" data-seat=${seat}>
    <button
      class="who ${typed ? '' : 'named'}"
      aria-label=${say('people.change', who)}
      @click=${() => editPerson(seat)}
    >
      ${portrait({ ...seats[seat], seat })}${icon(MENU_ICONS.rename)}
      ${typed ? nothing : html`<b dir="auto">${narrator.title(seat)}</b>`}
    </button>
    ${typed ? nameField(words, seats, seat, (name) => edit(() => draft.setName(seat, name))) : nothing}
    <button
      class="help"
      aria-label=${say('rename.helped', who)}
      aria-pressed=${helped}
      @click=${() => edit(() => draft.setHelped(seat, !helped))}
    >
      ${say('people.help')}
    </button>
    <button class="leave" aria-label=${say('people.unseat', who)} @click=${unseat}>
      ${icon(ICONS.close)}
    </button>
  </div>`;
}

/** Those who can still sit down: each remembered person, and someone new. */
function renderAbsent({ words, draft, redraw }: Form): TemplateResult {
  const say = words.speaker(familyWords);
  const add = ({ detail: taps }: MouseEvent, person?: Profile): void => {
    // The second half of a double tap adds nobody, and only leads back to the new name.
    const isRepeat = taps > 1 && !person;
    const seat = isRepeat
      ? lastIndexWhere(draft.chairs, ({ bot }) => !bot)
      : draft.addPerson(person);
    redraw(`[data-seat="${seat}"] ${person ? '.who' : 'input'}`);
  };
  const disabled = draft.isFull ? 'true' : nothing;
  return html`<div class="absent">
    ${draft.absent.map(
      (person, place) =>
        html`<button
          aria-label=${say('people.seat', { name: isolate(person.name) })}
          aria-disabled=${disabled}
          @click=${(event: MouseEvent) => add(event, person)}
        >
          ${portrait({ ...person, seat: draft.chairs.length + place })}<span dir="auto"
            >${person.name}</span
          >
        </button>`,
    )}
    <button
      aria-label=${say('people.add')}
      aria-disabled=${disabled}
      @click=${(event: MouseEvent) => add(event)}
    >
      ${icon(PLUS)}${say('setup.person')}
    </button>
  </div>`;
}

export function renderPeople(form: Form): TemplateResult {
  const { seats, isFull } = form.draft;
  const narrator = new Narrator(form.words, { seats, target: 0 });
  const { say } = narrator;
  const about = isFull
    ? say('setup.full')
    : seats.some(({ helped }) => helped)
      ? say('setup.helped.about')
      : nothing;
  return html`<fieldset class="people">
    <legend>${say('setup.players')}</legend>
    ${seats.map(({ bot }, seat) => (bot ? nothing : renderPerson(form, narrator, seat)))}
    ${renderAbsent(form)}
    <small class="about" aria-live="polite">${about}</small>
  </fieldset>`;
}
