import { itemAt } from '../../../core/arrays.ts';
import { isCorner } from '../../../core/rules.ts';
import { token } from '../../../i18n/inline.ts';
import type { Message } from '../../../ui/message.ts';
import type { Journal } from '../../../ui/presenter.ts';
import type { MatchView } from '../rules/match-view.ts';
import { pileChanges, sinceLastTurn } from '../rules/changes.ts';
import { isPlay } from '../rules/rules.ts';
import { playOf, type Play } from '../rules/turns.ts';
import { kingToNudge } from './marks.ts';
import type { Narrator } from './narrator.ts';

/** The bar has room for about this many plays; the list of turns has them all. */
export const PLAYS_IN_BAR = 3;
const JOURNAL_TURNS = 14;

export const canPlay = ({ scene }: MatchView): boolean => scene.moves.some(isPlay);

/** Whether the seat whose hand is on show is the one to play. */
export const isOwnTurn = ({ onTurn, viewer, leftOver }: MatchView): boolean =>
  onTurn === viewer && !leftOver;

/** One turn fits in the bar. More are left to the marks on the table. */
export function recap(view: MatchView, narrator: Narrator): string {
  const turns = sinceLastTurn(view);
  if (turns.length === 1) return narrator.turn(turns[0], PLAYS_IN_BAR);
  return pileChanges(view).size ? narrator.say('family.changed') : '';
}

/** What the viewer, who is on turn, has to do next. */
function taskOf(view: MatchView, { say, forChips }: Narrator): string {
  if (view.owesDraw && !view.table.drawAtEnd) return say('family.doDraw');
  if (!canPlay(view)) return say('family.doEnd');
  const king = kingToNudge(view);
  if (king) return say('family.doKing', { card: token(king.card) });
  if (view.stalled) return say('family.no.mustPlay');
  if (view.scene.moves.every(isPlay)) return say('family.doMust');
  return say(forChips && !view.laid ? 'family.doLay' : 'family.doPlay');
}

export function whoseTurn({ table, onTurn, seatStates }: MatchView, narrator: Narrator): string {
  const here = table.seats.map(({ bot }, seat) =>
    seatStates ? seatStates[seat] === 'here' : !bot,
  );
  const alone = here.every((isHere, seat) => isHere === (seat === onTurn));
  return narrator.say(alone ? 'family.yourTurn' : 'family.turnOf', { name: narrator.name(onTurn) });
}

/** Who is ahead in the match, and by how much, once a hand has been scored. */
export function standing({ totals, scores, table }: MatchView, narrator: Narrator): string[] {
  if (!scores.length || !table.target) return [];
  const [best, next] = [...totals].sort((one, other) => one - other);
  const leader = narrator.subject(totals.indexOf(best));
  return [
    narrator.say(best === next ? 'family.level' : 'family.lead', { ...leader, count: next - best }),
  ];
}

/** Whose turn it is and what to do, or what another player is doing. `drewForThem`: the player has not moved yet. */
export function turnMessage(
  view: MatchView,
  narrator: Narrator,
  { drewForThem = false, tip = '' } = {},
): Message {
  const { say } = narrator;
  const { newCard } = view;
  const text = whoseTurn(view, narrator);
  const drew = newCard === undefined ? '' : say('family.drewCard', { card: token(newCard) });
  if (view.onTurn !== view.viewer) {
    const turn = itemAt(view.turns, view.turn);
    return { text, detail: turn?.plays.length ? narrator.turn(turn, PLAYS_IN_BAR) : drew };
  }
  const task = taskOf(view, narrator);
  const isFresh = view.opening || (drewForThem && !itemAt(view.turns, view.turn)?.plays.length);
  const aside = (isFresh && recap(view, narrator)) || tip;
  if (isFresh || tip) return { text: `${text} ${task}`, detail: `${drew} ${aside}` };
  return { text, detail: `${drew} ${task}` };
}

/** How the hand or the match ended. */
export function resultText(
  { winners, onTurn, turn, turns, table }: MatchView,
  narrator: Narrator,
  most = Infinity,
): { text: string; detail: string } {
  const { say } = narrator;
  const wentOut = say(turn ? 'family.wentOut' : 'family.wentOutAtOnce', narrator.subject(onTurn));
  const lastTurn = narrator.turn(turns[turn], most);
  if (!winners.length) return { text: wentOut, detail: lastTurn };
  const names = narrator.names(winners);
  const won = say(
    table.target ? 'family.matchWon' : 'family.quickWon',
    narrator.subject(winners[0]),
  );
  const text = winners.length > 1 ? say('family.matchShared', { names }) : won;
  return { text, detail: turn && !table.target ? lastTurn : `${wentOut} ${lastTurn}` };
}

export function journalOf({ turns, turn, leftOver }: MatchView, narrator: Narrator): Journal {
  const told = turns.filter(({ plays }, index) => index < turn || plays.length || leftOver);
  const lines = told.slice(-JOURNAL_TURNS).map((one) => narrator.turn(one));
  return { heading: narrator.say('family.turns'), lines: lines.reverse() };
}

/** For a newcomer on turn: the rule behind something that they can do just now, if there is anything. */
export function tipFor(view: MatchView, { say }: Narrator): string | undefined {
  const { scene, piles } = view;
  const plays = scene.moves.flatMap((move) => playOf(piles, move) ?? []);
  const startsPile = ({ to }: Play): boolean => !piles[to].length;
  const rules: [key: 2 | 3 | 4, applies: (play: Play) => boolean][] = [
    [3, (play) => play.wholePile || (startsPile(play) && isCorner(play.to))],
    [2, (play) => !startsPile(play)],
    [4, startsPile],
  ];
  const [key] = rules.find(([, test]) => plays.some(test)) ?? [];
  if (key) return say(`family.pointer${key}`);
  return view.turn < view.table.seats.length && view.opening ? say('family.pointer1') : undefined;
}
