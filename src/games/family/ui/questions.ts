// What the player is asked before a step that is costly to take back.
import { confirmation } from '../../../ui/dialogs/confirm.ts';
import type { Dialogs } from '../../../ui/services/dialogs.ts';
import type { FamilySession } from '../play/session.ts';
import { KING_FINE } from '../rules/rules.ts';
import type { Narrator } from './narrator.ts';

type About = 'undo' | 'kings' | 'replay';

function wordsOf(about: About, { say, forChips }: Narrator, count: number): string[] {
  const values = { count, points: count * KING_FINE };
  const keys = [
    `family.${about}.heading`,
    about === 'kings' && forChips ? 'family.kings.chips' : (`family.${about}.text` as const),
    about === 'replay' ? 'family.replay' : (`family.${about}.yes` as const),
    `family.${about}.no`,
  ] as const;
  return keys.map((key) => say(key, values));
}

/** Asks, and on a yes goes on. The answer is dropped if the position has changed meanwhile. */
export function ask(
  about: About,
  { session, narrator, dialogs }: { session: FamilySession; narrator: Narrator; dialogs: Dialogs },
  then: () => unknown,
): void {
  const [heading, text, label, no] = wordsOf(about, narrator, session.view.kingsKept);
  const { positionSignal } = session;
  const yes = { label, run: () => positionSignal.aborted || then() };
  const question = confirmation({ heading, text, yes, no });
  void dialogs.open(question);
  // This one tells of a hand, so it goes when that is put away.
  const withdraw = (): void => {
    if (dialogs.current === question && session.viewer !== undefined) return;
    session.listeners.delete(withdraw);
    if (dialogs.current === question) dialogs.close();
  };
  if (about === 'kings') session.listeners.add(withdraw);
}
