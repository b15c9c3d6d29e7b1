import type { Services } from '../contexts.ts';
import type { Presenter } from '../presenter.ts';
import type { KcTable } from '../table/kc-table.ts';

/** The letter that a key stands for, on keyboards of other alphabets too, where it may type a mark. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^Dead$|^(?![a-z])[\p{L}\p{M}]+$/iu.test(key) ? code.replace('Key', '') : key).toLowerCase();

/** Acts on a key pressed at the table. Returns whether it was one of the game's. */
export function handleKey(
  event: KeyboardEvent,
  presenter: Presenter,
  table: KcTable | null,
  { controller, dialogs }: Pick<Services, 'controller' | 'dialogs'>,
): boolean {
  const letter = letterOf(event);
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    const redoes = letter === 'z' ? event.shiftKey : letter === 'y' && event.ctrlKey;
    if (redoes) presenter.redo();
    else if (letter === 'z') presenter.undo();
    return redoes || letter === 'z';
  }

  const path = event.composedPath();
  const onControl =
    (path[0] as Element).matches?.('button, a, input') && !path.includes(table as EventTarget);
  const pressesControl = onControl && (event.key === 'Enter' || event.key === ' ');
  if (!pressesControl && !presenter.cover && table?.handleKey(event)) return true;

  // Only stepping through the log is worth holding a key down for.
  if (event.repeat && letter !== 'u' && letter !== 'r') return false;
  const actions: Partial<Record<string, () => unknown>> = {
    u: () => presenter.undo(),
    r: () => presenter.redo(),
    h: () => presenter.canHint && presenter.askForHint(),
    n: () => controller.newDeal(),
    l: () => dialogs.open(import('../dialogs/look.ts')),
    m: () => dialogs.open(import('../dialogs/menu.ts')),
    '?': () => dialogs.open(import('../dialogs/keys.ts')),
  };
  const action = actions[letter];
  action?.();
  return action !== undefined || presenter.handleKey(letter);
}
