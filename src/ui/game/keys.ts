import type { Room } from './room.ts';

/** The letter that a key stands for, on keyboards of other alphabets too. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^(?![a-z])\p{L}$/iu.test(key) ? code.replace('Key', '') : key).toLowerCase();

/** Acts on a key pressed at the table. Returns whether it was one of the game's. */
export function handleKey(room: Room, event: KeyboardEvent): boolean {
  const { presenter, stage } = room;
  if (!presenter || event.ctrlKey || event.altKey || event.metaKey) return false;

  const table = stage.table();
  const path = event.composedPath();
  const onControl =
    (path[0] as Element).matches?.('button, a, input') && !path.includes(table as EventTarget);
  const pressesControl = onControl && (event.key === 'Enter' || event.key === ' ');
  if (!pressesControl && !presenter.cover && table?.handleKey(event)) return true;

  const letter = letterOf(event);
  // Only stepping through the log is worth holding a key down for.
  if (event.repeat && letter !== 'u' && letter !== 'r') return false;
  const actions: Partial<Record<string, () => unknown>> = {
    u: () => presenter.undo(),
    r: () => presenter.session.redo(),
    h: () => presenter.hint(),
    n: () => room.dealer.newDeal(),
    l: () => stage.open('look'),
    m: () => stage.open('menu'),
    '?': () => stage.open('keys'),
  };
  const action = actions[letter];
  action?.();
  return action !== undefined || presenter.handleKey(letter);
}
