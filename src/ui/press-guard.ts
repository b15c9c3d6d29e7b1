/** How long after one press the next may still have been aimed at what was there before. */
const HASTE_MS = 600;
/** By then, a player who is still pressing has seen the new control, and means it. */
const INSISTENCE_MS = 1500;
/** In pixels: how far a second press may land from the first, and still be aimed at the same thing. */
const REACH = { finger: 40, mouse: 4 };
const EVENTS = ['pointerdown', 'pointerup', 'click', 'keydown', 'keyup'];

interface Press {
  readonly event: PointerEvent | KeyboardEvent;
  /** The time of the last press that was not ignored. */
  readonly aimedAt: number;
  readonly dialog?: Element;
  readonly button?: Element;
  /** What each button stood for when the player last knew what they were pressing. */
  readonly meanings: ReadonlyMap<Element, string>;
}

/** The same words under another heading are another button, as Skip is in the next lesson. */
function meaningsIn(root?: ShadowRoot | null): [Element, string][] {
  const heading = root?.querySelector('h2')?.textContent;
  return [...(root?.querySelectorAll('button') ?? [])].map((button) => [
    button,
    button.closest('.repeatable')
      ? ''
      : [heading, button.textContent, button.getAttribute('aria-label')].join(),
  ]);
}

let offered: Element | undefined;

/** Moves the focus for the player, who may not notice in time for their next key. */
export function offerFocus(element?: Element | null): void {
  offered = element ?? undefined;
  (element as HTMLElement | undefined)?.focus({ preventScroll: true });
}

function isAimedAlike({ event: first, button }: Press, second: Press['event']): boolean {
  if ('key' in first && 'key' in second) {
    const path = second.composedPath();
    // The table passes the focus on to one of its piles.
    const onOffered =
      offered?.localName === 'kc-table' ? path.includes(offered) : path[0] === offered;
    return first.key === second.key && (onOffered || path[0] === button);
  }
  if ('key' in first || 'key' in second) return false;
  const reach = second.pointerType === 'mouse' ? REACH.mouse : REACH.finger;
  return Math.hypot(second.x - first.x, second.y - first.y) < reach;
}

/**
 * Ignores the second half of a double tap, click or key press if the first has changed what it would
 * do, on the table and in dialogs alike. A key that is held down presses only once.
 */
export class PressGuard {
  private last?: Press;
  private ignoring = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly dialog: () => Element | undefined,
  ) {
    for (const type of EVENTS) host.addEventListener(type, this, true);
  }

  handleEvent(event: PointerEvent | KeyboardEvent): void {
    if (event.type === 'pointerdown') this.ignoring = this.isHasty(event);
    if ('key' in event && event.type === 'keydown') this.ignoring = this.isHastyKey(event);
    // A screen reader's click comes with no press, and has no count.
    if (this.ignoring && (event.type !== 'click' || event.detail)) {
      event.stopPropagation();
      return event.preventDefault();
    }
    // While another finger rests on the screen, the browser makes no click of a tap.
    const unclicked =
      event.type === 'pointerup' &&
      'isPrimary' in event &&
      !event.isPrimary &&
      event.pointerType === 'touch';
    const { button } = this.last ?? {};
    if (unclicked && button && event.composedPath().includes(button))
      (button as HTMLElement).click();
  }

  private isHastyKey(event: KeyboardEvent): boolean {
    const typing = (event.composedPath()[0] as Element).localName === 'input';
    if (event.key === 'Enter') return event.repeat || this.isHasty(event);
    if (event.key === ' ' && !typing)
      return event.repeat ? this.ignoring || Boolean(this.last?.button) : this.isHasty(event);
    this.last = undefined;
    return false;
  }

  private isHasty(event: Press['event']): boolean {
    const { last, host } = this;
    const dialog = this.dialog();
    const meanings = new Map([...meaningsIn(host.shadowRoot), ...meaningsIn(dialog?.shadowRoot)]);
    const button = (event.composedPath() as Element[]).find((node) => meanings.has(node));
    this.last = { event, aimedAt: event.timeStamp, dialog, button, meanings };
    if (!last || event.timeStamp - last.event.timeStamp > HASTE_MS) return false;

    const hasChanged = (one?: Element): boolean =>
      one !== undefined && meanings.get(one) !== last.meanings.get(one);
    // A finger that is playing cards quickly may land anywhere on what has just come up.
    const isStray = 'pointerType' in event && event.pointerType === 'touch' && !last.button;
    const hasty = isAimedAlike(last, event)
      ? dialog !== last.dialog || hasChanged(last.button) || hasChanged(button)
      : isStray && hasChanged(button);
    // Presses that keep coming are still aimed at the old thing.
    if (hasty && event.timeStamp - last.aimedAt < INSISTENCE_MS) this.last = { ...last, event };
    return hasty;
  }
}
