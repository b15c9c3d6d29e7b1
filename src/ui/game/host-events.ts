// Tells the host page what happens in a game.
import { isMove } from '../../play/session.ts';
import type { Presenter } from '../presenter.ts';
import type { EmitEvent, GameDetail, GameRecord } from './events.ts';

export function detailOf({ session }: Presenter): GameDetail {
  const saved = JSON.parse(JSON.stringify(session.disclose(session.record))) as GameRecord;
  const { game, deal } = saved;
  return { game, deal, moves: session.log.moves, status: session.status, saved };
}

/** It must be the session's last listener, since the page may well answer by acting on the game. */
export function emitChanges(presenter: Presenter, emit: EmitEvent): void {
  const { session } = presenter;
  session.listeners.add((change, ends) => {
    if (change === 'state' && !ends) return;
    // All is read before the first event, for the same reason.
    const detail = detailOf(presenter);
    const { move } = session.log.step;
    const { match } = presenter;
    if (isMove(change)) emit('kc-move', { ...detail, move, automatic: change === 'automatic' });
    emit('kc-change', detail);
    if (ends) emit('kc-end', { ...detail, elapsed: detail.saved.elapsed, match });
  });
}
