import type { Dialogs } from './dialogs.ts';

/** An entry's state is how many dialogs deep it stands. */
export const depthOfEntry = (): number => (typeof history.state === 'number' ? history.state : 0);

/** Whether going back so far is known to lead to another page. Not every browser tells. */
function wouldLeaveApp(steps: number): boolean {
  const { navigation } = globalThis as { navigation?: Navigation };
  const index = navigation?.currentEntry?.index;
  return index !== undefined && !navigation?.entries()[index - steps]?.sameDocument;
}

/** Gives each open dialog an entry in the history, so that Back leads out of it and stays in the app. */
export function closeDialogsOnBack(dialogs: Dialogs): void {
  // Going back takes a moment, in which the next dialog may open.
  let removingEntries = false;
  // Browsers pass over a page that adds entries before it has been touched.
  // eslint-disable-next-line compat/compat -- without it, the listeners below find out
  let touched = Boolean(navigator.userActivation?.hasBeenActive);
  for (const type of ['pointerup', 'keydown', 'click'])
    addEventListener(type, () => (touched = true), { capture: true, once: true });

  function matchHistory(): void {
    if (removingEntries) return;
    const surplus = depthOfEntry() - dialogs.depth;
    removingEntries = surplus > 0;
    if (removingEntries) history.go(-surplus);
    while (touched && depthOfEntry() < dialogs.depth) history.pushState(depthOfEntry() + 1, '');
  }

  dialogs.listeners.add(matchHistory);
  addEventListener('popstate', () => {
    const pressedBack = !removingEntries && depthOfEntry() < dialogs.depth;
    removingEntries = false;
    if (!pressedBack) matchHistory();
    else if (depthOfEntry()) dialogs.back();
    else dialogs.close();
  });
  // A dialog that opens during a reload can mark the app's first entry as its own. Going back from
  // there would leave the app, so the mark is wiped.
  if (wouldLeaveApp(depthOfEntry())) history.replaceState(null, '');
  // A reload keeps the entries, but not their dialogs.
  matchHistory();
}

/** Resolves once no dialog's entry is left, whose removal could cancel a navigation. */
export async function leaveDialog(dialogs: Dialogs): Promise<void> {
  if (!depthOfEntry()) return;
  dialogs.close();
  await new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
}
