import { css, html, nothing, type TemplateResult } from 'lit';
import { crown } from '../../../ui/logo.ts';
import { peopleIn, type Memory } from '../play/remember.ts';
import { DAY_ENDS_AT, playDayOf, readTally } from '../play/results.ts';
import type { FamilySession } from '../play/session.ts';
import type { Narrator } from './narrator.ts';
import { portrait } from './portraits.ts';

const EVENING_FROM = 17;
const DAY = { day: 'numeric', month: 'long' } as const;

export const tallyStyles = css`
  .tally {
    margin: 4px 0 12px;
    padding: 8px 6px;
    border-radius: 16px;
    background: var(--cloth) var(--felt);
    color: #fff;
    text-align: center;
  }
  .tally ul {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .tally li {
    flex: 0 1 5.5em;
    min-width: 0;
    margin: 0;
    --portrait: min(100%, 3em);
  }
  .tally .crowned {
    flex-basis: 7em;
    color: #f7d98b;
    --portrait: min(100%, 5.6em);
  }
  .tally .portrait {
    margin: 0 auto 4px;
    box-shadow: 0 0 0 2px currentColor;
  }
  .tally .crown {
    position: relative;
    display: block;
    width: min(55%, 2.9em);
    margin: 0 auto -0.6em;
  }
  .tally span {
    display: block;
    overflow: hidden;
    font-size: var(--small);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tally b {
    display: block;
    font: 700 calc(var(--title) * 1.3) / 1.1 var(--display);
  }
  .tally figcaption {
    font-size: var(--small);
  }
`;

/** The day's wins at a session's table. */
export class Tally {
  /** By seat. Undefined until they have been read. */
  private wins?: readonly number[];
  private readings = 0;

  constructor(
    private readonly session: FamilySession,
    private readonly redraw: () => void,
  ) {}

  async read(memory: Memory): Promise<void> {
    const { record, positionSignal } = this.session;
    const reading = ++this.readings;
    const wins = await readTally(memory.controller.saves, peopleIn(memory), record);
    if (positionSignal.aborted || reading !== this.readings) return;
    this.wins = wins;
    this.redraw();
  }

  forget(): void {
    this.wins = undefined;
  }

  /** In one line, once anyone has won. */
  text(narrator: Narrator): string | undefined {
    const { words, say } = narrator;
    if (!this.wins?.some(Boolean)) return undefined;
    const wins = this.wins.map(
      (count, seat) => `${narrator.title(seat)}\u00a0${words.number(count)}`,
    );
    return say('tally.line', { heading: this.heading(narrator), wins: wins.join(', ') });
  }

  /** Everyone's portrait over their wins, with a crown for whoever has won this match. */
  render(narrator: Narrator): TemplateResult {
    const { table, winners } = this.session.view;
    return html`<figure class="tally">
      <ul>
        ${table.seats.map(
          (sitter, seat) =>
            html`<li class=${winners.includes(seat) ? 'crowned' : ''}>
              ${winners.includes(seat) ? crown() : nothing}${portrait({ ...sitter, seat })}
              <span dir="auto">${narrator.title(seat)}</span>
              <b>${this.wins ? narrator.words.number(this.wins[seat]) : '\u00a0'}</b>
            </li>`,
        )}
      </ul>
      <figcaption>${this.heading(narrator)}</figcaption>
    </figure>`;
  }

  private heading({ say, words }: Narrator): string {
    const { result, updated } = this.session.details;
    const at = result?.at ?? updated;
    if (playDayOf(at) !== playDayOf(Date.now()))
      return say('tally.day', { date: words.date(playDayOf(at), DAY) });
    const hour = new Date(at).getHours();
    return say(hour >= EVENING_FROM || hour < DAY_ENDS_AT ? 'tally.tonight' : 'tally.today');
  }
}
