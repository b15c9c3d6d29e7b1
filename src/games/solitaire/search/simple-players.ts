import { DRAW, topOf, type Move } from '../../../core/rules.ts';
import { CROSS, IN_PLAY, WASTE, buildsOn, cornerFor } from '../rules/rules.ts';
import type { SolitaireView } from '../rules/view.ts';

/** Chooses the next move, or gives up. */
export type SimplePlayer = (view: SolitaireView) => Move | undefined;

function sendHome(view: SolitaireView): Move | undefined {
  const state = { d: [], ...view };
  for (const from of IN_PLAY) {
    const card = topOf(view[from]);
    const to = card !== undefined && cornerFor(state, card);
    if (to) return from + to;
  }
}

function build(view: SolitaireView, from: (typeof IN_PLAY)[number]): Move | undefined {
  const card = topOf(view[from]);
  if (card === undefined) return;
  const to = CROSS.find((name) => view[name].length && buildsOn(card, topOf(view[name])!));
  return to && from + to;
}

function fillSpace(view: SolitaireView): Move | undefined {
  const to = CROSS.find((name) => !view[name].length);
  return to && view[WASTE].length ? WASTE + to : undefined;
}

const joinSingle = (view: SolitaireView): Move | undefined =>
  CROSS.filter((name) => view[name].length === 1)
    .map((name) => build(view, name))
    .find(Boolean);

const turn: SimplePlayer = (view) => (view.stockSize ? DRAW : undefined);
const obvious: SimplePlayer = (view) => sendHome(view) ?? build(view, WASTE) ?? fillSpace(view);

/** Sends home what it can, plays the waste where it can, and otherwise turns the stock. */
export const plainMove: SimplePlayer = (view) => obvious(view) ?? turn(view);

/** The plain player, who also frees a pile of one card before turning the stock. */
export const tidyMove: SimplePlayer = (view) => obvious(view) ?? joinSingle(view) ?? turn(view);
