import { arrival } from '../../games/family/phones/door.ts';
import { servicesOf } from '../../ui/game/kc-game.ts';
import type { Game } from './host.ts';

/** Joins the table that the address names, once. A page that is open already hears only of the change. */
export function followInvitations(game: Game): void {
  function follow(): void {
    const { hash, pathname, search } = location;
    if (!hash.startsWith('#table=')) return;
    history.replaceState(history.state, '', pathname + search);
    const { games, dialogs } = servicesOf(game);
    void game.ready.then(() => dialogs.open(arrival(games, hash)));
  }
  addEventListener('hashchange', follow);
  follow();
}
