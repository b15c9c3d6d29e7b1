// What the family game writes on a pile: the pot on the stock, and on the others who changed them.
import { html } from 'lit';
import { STOCK } from '../../../core/rules.ts';
import { pileChanges } from '../rules/changes.ts';
import type { MatchView } from '../rules/match-view.ts';
import { sum } from '../rules/scoring.ts';
import { chip } from './chips.ts';
import type { Narrator } from './narrator.ts';
import { portrait } from './portraits.ts';

/** More would be wider than the card. */
const MOST_FACES = 2;

// A pile draws these in its own shadow root, where no style sheet of this game's reaches.
const PILL = `position:absolute;z-index:301;display:flex;align-items:center;gap:0.15em;
  border-radius:1em;background:#13201c;box-shadow:0 0 0 1px #fff6;color:#f7d98b;pointer-events:none;
  font:700 clamp(7px,var(--card-width) * 0.22,var(--body,15px))/1 var(--display);white-space:nowrap;`;
const POT = `${PILL}font-size:clamp(11px,var(--card-width) * 0.25,17px);left:50%;top:42%;padding:0.3em 0.5em;transform:translate(-50%,-50%)`;
const CHANGE = `${PILL}left:50%;top:100%;margin-top:-0.3em;padding-right:0.35em;transform:translateX(-50%)`;
const FACE = 'display:grid;width:1.5em;height:1.5em;border-radius:50%;overflow:hidden';

export interface PileNote {
  /** For a screen reader. */
  readonly text: string;
  readonly draw?: () => unknown;
}

export function pileNote(view: MatchView, narrator: Narrator, pile: string): PileNote | undefined {
  const { say, words } = narrator;
  if (pile === STOCK) {
    const count = narrator.forChips ? sum(view.stakes) : 0;
    const draw = (): unknown => html`<span .style=${POT}>${chip()}${words.number(count)}</span>`;
    return count ? { text: say('family.pot', { count }), draw } : undefined;
  }
  const change = pileChanges(view).get(pile);
  if (!change) return undefined;
  const { seats, added: count } = change;
  const names = narrator.names(seats);
  if (!count) return { text: say('family.pileTaken', { names }) };
  const faces = seats
    .slice(-MOST_FACES)
    .map(
      (seat) => html`<span .style=${FACE}>${portrait({ ...view.table.seats[seat], seat })}</span>`,
    );
  return {
    text: say('family.pileAdded', { count, names }),
    draw: () => html`<span .style=${CHANGE}>${faces}+${words.number(count)}</span>`,
  };
}
