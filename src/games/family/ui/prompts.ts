import { token } from '../../../i18n/inline.ts';
import type { Message } from '../../../ui/message.ts';
import type { MatchView } from '../rules/match-view.ts';
import type { Turn } from '../rules/turns.ts';
import type { Narrator } from './narrator.ts';

/** The bar has room for about this many plays; the list of turns has them all. */
export const PLAYS_IN_BAR = 3;

export const canPlay = ({ scene }: MatchView): boolean =>
  scene.moves.some((move) => move.length > 1);

/** The turns that the others have had since the player on turn last had one. */
const sinceLastTurn = ({ turns, turn, table }: MatchView): readonly Turn[] =>
  turns.slice(Math.max(0, turn - table.seats.length + 1), turn);

/** The piles that others have played on, until the player on turn plays. */
export const changedPiles = (view: MatchView): string[] =>
  view.turns.at(view.turn)?.plays.length
    ? []
    : sinceLastTurn(view).flatMap(({ plays }) => plays.map(({ to }) => to));

/** One turn fits in the bar. More are left to the marks on the table. */
export function recap(view: MatchView, narrator: Narrator): string {
  const turns = sinceLastTurn(view);
  if (turns.length === 1) return narrator.turn(turns[0], PLAYS_IN_BAR);
  return changedPiles(view).length ? narrator.say('family.changed') : '';
}

export function whoseTurn({ table, onTurn }: MatchView, narrator: Narrator): string {
  const alone = table.seats.every(({ bot }, seat) => !bot === (seat === onTurn));
  return narrator.say(alone ? 'family.yourTurn' : 'family.turnOf', { name: narrator.name(onTurn) });
}

/** Whose turn it is and what to do, or what another player is doing. */
export function turnMessage(view: MatchView, narrator: Narrator): Message {
  const { say } = narrator;
  const { newCard } = view;
  const text = whoseTurn(view, narrator);
  const drew = newCard === undefined ? '' : say('family.drewCard', { card: token(newCard) });
  if (view.onTurn !== view.viewer) {
    const turn = view.turns.at(view.turn);
    return { text, detail: turn?.plays.length ? narrator.turn(turn, PLAYS_IN_BAR) : drew };
  }
  let task = say(canPlay(view) ? 'family.doPlay' : 'family.doEnd');
  if (view.stalled) task = say('family.no.mustPlay');
  if (view.owesDraw && !view.table.drawAtEnd) task = say('family.doDraw');
  if (view.opening) return { text: `${text} ${task}`, detail: `${drew} ${recap(view, narrator)}` };
  return { text, detail: `${drew} ${task}` };
}

/** How the hand or the match ended. */
export function resultText(
  { winners, onTurn, turn, turns, table }: MatchView,
  narrator: Narrator,
  most = Infinity,
): { text: string; detail: string } {
  const { say } = narrator;
  const wentOut = say(turn ? 'family.wentOut' : 'family.wentOutAtOnce', {
    name: narrator.name(onTurn),
  });
  const lastTurn = narrator.turn(turns[turn], most);
  if (!winners.length) return { text: wentOut, detail: lastTurn };
  const names = narrator.names(winners);
  const won = say(table.target ? 'family.matchWon' : 'family.quickWon', { name: names });
  const text = winners.length > 1 ? say('family.matchShared', { names }) : won;
  return { text, detail: turn && !table.target ? lastTurn : `${wentOut} ${lastTurn}` };
}
