import { mustPlay, owesDraw } from '../../engine/family/rules.ts';
import type { FamilySession } from '../../session/family.ts';
import type { Message } from '../message.ts';
import type { Room } from '../room.ts';
import { token } from '../words.ts';
import { turnsOf, type Narrator, type Turn } from './narrator.ts';

/** The bar has room for about this many plays; the list of turns has them all. */
const PLAYS_IN_BAR = 6;

/** The turns that the others have had since the player on turn last had one. */
export function sinceLastTurn({ log }: FamilySession): Turn[] {
  const { turn, hands } = log.state;
  return turnsOf(log.steps).slice(Math.max(0, turn - hands.length + 1), turn);
}

export function recap(session: FamilySession, narrator: Narrator, most = Infinity): string {
  const turns = sinceLastTurn(session);
  return turns.map((turn) => narrator.turn(turn, Math.floor(most / turns.length))).join(' ');
}

export function whoseTurn(session: FamilySession, narrator: Narrator): string {
  if (session.personToMove && session.people.length === 1) return narrator.say('family.yourTurn');
  return narrator.say('family.turnOf', { name: narrator.name(session.log.state.seat) });
}

/** Whose turn it is and what to do, or what a bot is doing. */
export function turnMessage(session: FamilySession, narrator: Narrator): Message {
  const { say } = narrator;
  const { log, scene } = session;
  const { state } = log;
  const text = whoseTurn(session, narrator);
  if (!session.personToMove) {
    const turn = turnsOf(log.steps).at(state.turn);
    if (log.canRedo) return { text, detail: log.canUndo ? '' : say('family.paused') };
    return { text, detail: turn?.plays.length ? narrator.turn(turn, PLAYS_IN_BAR) : '' };
  }
  if (session.awaitsHandover) return { text };

  const canPlay = scene.moves.some((move) => move.length > 1);
  let task = say(canPlay ? 'family.doPlay' : 'family.doEnd');
  if (mustPlay(state)) task = say('family.no.mustPlay');
  if (owesDraw(state) && !state.rules.drawAtEnd) task = say('family.doDraw');
  if (!state.drawn && !state.played) {
    return { text: `${text} ${task}`, detail: recap(session, narrator, PLAYS_IN_BAR) };
  }
  const card = token(state.hands[state.seat].at(-1) ?? 0);
  const justDrew = log.step.move === 'd' ? say('family.drewCard', { card }) : '';
  return { text, detail: `${justDrew} ${task}` };
}

/** How the hand or the match ended. */
export function resultText(
  session: FamilySession,
  narrator: Narrator,
): { text: string; detail: string } {
  const { say } = narrator;
  const { winners, log, facts } = session;
  const { seat, turn } = log.state;
  const wentOut = say(turn ? 'family.wentOut' : 'family.wentOutAtOnce', {
    name: narrator.name(seat),
  });
  const lastTurn = turnsOf(log.steps).map((each) => narrator.turn(each))[turn];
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
    ...resultText(session, narrator),
    actions: [
      { label: say(onwards), run: () => room.dealer.newDeal() },
      { label: say('family.scores'), run: () => room.stage.open('scores') },
    ],
  };
}
