// Set-up's first step: who plays.
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { withItem } from '../../../core/arrays.ts';
import { familyWords } from '../words.ts';
import type { Words } from '../../../i18n/words.ts';
import { segments, toggle } from '../../../ui/dialogs/fields.ts';
import { kindOf, type Draft, type Kind } from '../play/draft.ts';
import { BOT_LEVELS, FEWEST_SEATS, LONGEST_NAME, MOST_SEATS, type Seat } from '../rules/record.ts';
import { Narrator } from './narrator.ts';
import { portrait } from './portraits.ts';

const PLAYER_COUNTS = Array.from(
  { length: MOST_SEATS - FEWEST_SEATS + 1 },
  (_, more) => FEWEST_SEATS + more,
);
const KINDS: readonly Kind[] = ['person', 'helped', ...BOT_LEVELS];

export const seatStyles = css`
  .seat {
    align-items: center;
    margin-top: 6px;
  }
  .seat b {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .seat select {
    max-width: 60%;
    padding: 0 4px;
  }
  .portrait {
    flex: none;
    width: 40px;
    border-radius: 50%;
    font: 700 1em var(--display);
    forced-color-adjust: none;
  }
  .about {
    margin-top: 6px;
  }
  ::placeholder {
    color: var(--soft);
  }
`;

/** What each step of set-up works with. `edit` makes a change to the draft, and redraws. */
export interface Form {
  readonly words: Words;
  readonly draft: Draft;
  /** Whether this build has play between phones. */
  readonly canShare: boolean;
  edit(change: () => unknown): void;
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

/** A person has a name to type, and a bot has its face. */
function renderSeat(
  { words, draft, edit }: Form,
  narrator: Narrator,
  seat: number,
): TemplateResult {
  const { say } = narrator;
  const sitter = draft.seats[seat];
  const label = (kind: Kind): string =>
    kind === 'person' || kind === 'helped'
      ? say(`setup.${kind}`)
      : say('family.bot', { level: say(`level.${kind}`) });
  const stars = (level: number): string => '★'.repeat(level).padEnd(BOT_LEVELS.length, '☆');
  const option = (kind: Kind): TemplateResult => {
    const level = BOT_LEVELS.findIndex((one) => one === kind) + 1;
    return html`<option
      value=${kind}
      aria-label=${label(kind)}
      .selected=${live(kind === kindOf(sitter))}
    >
      ${level ? say('setup.stars', { stars: stars(level) }) : label(kind)}
    </option>`;
  };
  return html`<div class="inline seat">
    ${
      sitter.bot
        ? html`${portrait({ ...sitter, seat })}<b dir="auto">${narrator.title(seat)}</b>`
        : nameField(words, draft.seats, seat, (name) => edit(() => draft.setName(seat, name)))
    }
    <select
      aria-label=${say('setup.kind', { seat: seat + 1 })}
      @change=${(event: Event) => edit(() => draft.setKind(seat, valueOf(event) as Kind))}
    >
      ${KINDS.map(option)}
    </select>
  </div>`;
}

/** A line about the seat last chosen, or else about the first bot. */
function aboutSeat({ seats, lastChosen }: Draft, narrator: Narrator): string {
  const seat = [lastChosen, ...seats.keys()].find(
    (one) => seats[one] && kindOf(seats[one]) !== 'person',
  );
  if (seat === undefined) return '';
  const { bot } = seats[seat];
  return narrator.say(bot ? `opponent.${bot}.about` : 'setup.helped.about', {
    name: narrator.title(seat),
  });
}

export function renderWhoPlays(form: Form): TemplateResult {
  const { words, draft, edit } = form;
  const say = words.speaker(familyWords);
  const narrator = new Narrator(words, { seats: draft.seats, target: 0 });
  return html`
    ${segments(
      say('setup.players'),
      PLAYER_COUNTS,
      draft.players,
      (count) => words.number(count),
      (count) => edit(() => (draft.players = count)),
    )}
    ${draft.seats.map((_, seat) => renderSeat(form, narrator, seat))}
    <small class="about" aria-live="polite"
      >${draft.hasPerson ? aboutSeat(draft, narrator) : nothing}</small
    >
    <p class="problem" role="alert">${draft.hasPerson ? nothing : say('setup.noPerson')}</p>
    ${form.canShare ? toggle(say('setup.phones'), '', draft.onPhones, (on) => edit(() => draft.setOnPhones(on))) : nothing}
  `;
}
