import type { Card } from '../../../core/cards.ts';
import { END_TURN, mustPlay, owesDraw } from '../rules/rules.ts';
import { DRAW } from '../../../core/rules.ts';
import type { FamilySession } from '../play/session.ts';
import type { Message } from '../../../ui/message.ts';
import type { Room } from '../../../ui/game/room.ts';
import { token } from '../../../i18n/words.ts';
import { turnsOf, type Narrator, type Turn } from './narrator.ts';

/** The bar has room for about this many plays; the list of turns has them all. */
const PLAYS_IN_BAR = 4;

export const canPlay = ({ scene }: FamilySession): boolean =>
  scene.moves.some((move) => move.length > 1);

/** The card that the hand on show has drawn, until its next play. */
export function newCard({ log, viewer }: FamilySession): Card | undefined {
  const last = log.steps.findLast(
    ({ previous, move }) => previous?.state.seat === viewer && move !== END_TURN,
  );
  if (viewer === undefined || last?.move !== DRAW) return undefined;
  // A draw is news for the rest of its turn or, where it ends the turn, until the next is over.
  const turns = log.state.rules.drawAtEnd ? log.state.hands.length : 0;
  return log.state.turn - last.state.turn <= turns ? last.state.hands[viewer].at(-1) : undefined;
}

/** The turns that the others have had since the player on turn last had one. */
export function sinceLastTurn({ log }: FamilySession): Turn[] {
  const { turn, hands } = log.state;
  return turnsOf(log.steps).slice(Math.max(0, turn - hands.length + 1), turn);
}

export function recap(session: FamilySession, narrator: Narrator, most = Infinity): string {
  const turns = sinceLastTurn(session);
  return turns.map((turn) => narrator.turn(turn, Math.ceil(most / turns.length))).join(' ');
}

export function whoseTurn(session: FamilySession, narrator: Narrator): string {
  if (session.personToMove && session.people.length === 1) return narrator.say('family.yourTurn');
  return narrator.say('family.turnOf', { name: narrator.name(session.log.state.seat) });
}

/** Whose turn it is and what to do, or what a bot is doing. */
export function turnMessage(session: FamilySession, narrator: Narrator): Message {
  const { say } = narrator;
  const { log } = session;
  const { state } = log;
  const text = whoseTurn(session, narrator);
  const card = newCard(session);
  const drew = card === undefined ? '' : say('family.drewCard', { card: token(card) });
  if (!session.personToMove) {
    const turn = turnsOf(log.steps).at(state.turn);
    if (log.canRedo) return { text, detail: log.canUndo ? '' : say('family.paused') };
    return { text, detail: turn?.plays.length ? narrator.turn(turn, PLAYS_IN_BAR) : drew };
  }
  if (session.awaitsHandover) return { text };

  let task = say(canPlay(session) ? 'family.doPlay' : 'family.doEnd');
  if (mustPlay(state)) task = say('family.no.mustPlay');
  if (owesDraw(state) && !state.rules.drawAtEnd) task = say('family.doDraw');
  if (!state.drawn && !state.played) {
    return { text: `${text} ${task}`, detail: `${drew} ${recap(session, narrator, PLAYS_IN_BAR)}` };
  }
  return { text, detail: `${drew} ${task}` };
}

/** How the hand or the match ended. */
export function resultText(
  session: FamilySession,
  narrator: Narrator,
  most = Infinity,
): { text: string; detail: string } {
  const { say } = narrator;
  const { winners, log, facts } = session;
  const { seat, turn } = log.state;
  const wentOut = say(turn ? 'family.wentOut' : 'family.wentOutAtOnce', {
    name: narrator.name(seat),
  });
  const lastTurn = turnsOf(log.steps).map((each) => narrator.turn(each, most))[turn];
  if (!winners.length) return { text: wentOut, detail: lastTurn };
  const names = winners.map((winner) => narrator.name(winner));
  const won = say(facts.table.target ? 'family.matchWon' : 'family.quickWon', { name: names[0] });
  const text = names.length > 1 ? say('family.matchShared', { names: names.join(', ') }) : won;
  return { text, detail: turn && !facts.table.target ? lastTurn : `${wentOut} ${lastTurn}` };
}

export function resultMessage(room: Room, session: FamilySession, narrator: Narrator): Message {
  const { say } = narrator;
  const onwards = session.winners.length ? 'family.again' : 'family.nextHand';
  return {
    result: true,
    ...resultText(session, narrator, PLAYS_IN_BAR),
    actions: [
      { label: say(onwards), run: () => room.dealer.newDeal() },
      { label: say('family.scores'), run: () => room.stage.open('scores') },
    ],
  };
}
