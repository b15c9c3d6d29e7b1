import type { Game } from './host.ts';

/** The state of the history entry that stands for an open dialog. */
const DIALOG = 'dialog';

const hasEntry = (): boolean => history.state === DIALOG;

/** Gives an open dialog one entry in the history, so that Back closes it and stays in the app. */
export function closeDialogsOnBack(game: Game): void {
  let open = false;
  // `history.back()` takes a moment, in which the next dialog may open.
  let removingEntry = false;

  function matchHistory(): void {
    if (removingEntry || open === hasEntry()) return;
    removingEntry = !open;
    if (open) history.pushState(DIALOG, '');
    else history.back();
  }

  game.addEventListener('kc-dialog', ({ detail }) => {
    open = detail.open;
    matchHistory();
  });
  addEventListener('popstate', () => {
    const pressedBack = open && !removingEntry;
    removingEntry = false;
    if (pressedBack) game.closeDialog();
    else matchHistory();
  });
  // A reload keeps the entry, but not its dialog.
  matchHistory();
}

/** Resolves once no dialog's entry is left, whose removal could cancel a navigation. */
export async function leaveDialog(game: Game): Promise<void> {
  if (!hasEntry()) return;
  game.closeDialog();
  await new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
}
