import { servicesOf } from '../../ui/game/kc-game.ts';
import type { Game } from './host.ts';

/** Joins the table that the address names, once. A page that is open already hears only of the change. */
export function followInvitations(game: Game): void {
  function follow(): void {
    const { hash, pathname, search } = location;
    if (!hash.startsWith('#table=')) return;
    history.replaceState(history.state, '', pathname + search);
    const dialog = import('../../games/family/phones/arrival-dialog.ts');
    const joining = dialog.then((module) => module.joining(hash));
    void game.ready.then(() => servicesOf(game).dialogs.open(joining));
  }
  addEventListener('hashchange', follow);
  follow();
}
