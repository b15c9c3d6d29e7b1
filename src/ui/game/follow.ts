import type { GameRecord } from '../../core/record.ts';
import { isCorner, targetOf } from '../../core/rules.ts';
import type { GameDetail } from './events.ts';
import type { Presenter } from '../presenter.ts';
import type { Room } from './room.ts';

export function detailOf({ session }: Presenter, saved: GameRecord): GameDetail {
  const { game, deal } = saved;
  return {
    game,
    deal,
    moves: session.log.moves,
    status: session.status,
    saved: structuredClone(saved),
  };
}

/** Saves each change in the game on the table, shows it, and tells the host page. */
export function follow(room: Room, presenter: Presenter): void {
  const { session } = presenter;
  let { status } = session;
  // A lost game is found lost again after a reload, which is no news.
  let knownLost = session.facts.result?.status === 'lost';
  session.listeners.add((change) => {
    const { record } = session;
    room.saves.save(record);
    session.saving = room.saves.store.settled;
    const ends = session.status !== status && session.status !== 'playing' && !knownLost;
    const { move } = session.log.step;
    status = session.status;
    presenter.changed(change);
    room.stage.update();
    if (change === 'state' && !ends) return;

    knownLost = false;
    const moved = change === 'play' || change === 'automatic';
    if (change === 'play') {
      room.notices.expire();
      room.notices.remove(room.say('kept'));
      room.dealer.notePlayed(record.game);
    }
    if (change !== 'state') room.cue(moved && isCorner(targetOf(move)) ? 'home' : 'move');
    if (ends) presenter.ended();

    // Last, and from one snapshot, since a listener may well act on the game.
    const detail = detailOf(presenter, record);
    const { match } = presenter;
    if (moved) room.stage.emit('kc-move', { ...detail, move, automatic: change === 'automatic' });
    room.stage.emit('kc-change', detail);
    if (ends) room.stage.emit('kc-end', { ...detail, elapsed: record.elapsed, match });
  });
}
