/** How long after one tap the next may still have been aimed at what was there before. */
const HASTE_MS = 600;
/** By then, a player who is still tapping has seen the new control, and means it. */
const INSISTENCE_MS = 1500;
/** In pixels. */
const SAME_PLACE = 40;

interface Tap {
  readonly event: PointerEvent;
  /** The time of the last tap that was not ignored. */
  readonly aimedAt: number;
  readonly control?: Element;
  /** What each button that comes and goes said when the player last knew what they were pressing. */
  readonly labels: ReadonlyMap<Element, string | null>;
}

/** Ignores a quick tap on a control that has appeared, or changed its meaning, since the last. */
export class TapGuard {
  private last?: Tap;
  private ignoring = false;

  /** `changing` gives the buttons that come and go. */
  constructor(private readonly changing: () => Iterable<Element>) {}

  /** Listens for `pointerdown`, `pointerup` and `click`, before the controls do. */
  readonly capture = true;

  handleEvent(event: PointerEvent): void {
    const control = event
      .composedPath()
      .find((node): node is HTMLElement => (node as Element).localName === 'button');
    if (event.type === 'pointerdown') this.ignoring = this.isHasty(event, control);
    // A key's click has no count, and is never hasty.
    if (this.ignoring && (event.type !== 'click' || event.detail)) return event.stopPropagation();
    // While another finger rests on the screen, the browser makes no click of a tap.
    const unclicked =
      event.type === 'pointerup' && event.pointerType === 'touch' && !event.isPrimary;
    if (unclicked && control === event.composedPath().find(hasPart)) control?.click();
  }

  private isHasty(event: PointerEvent, control?: Element): boolean {
    const { last } = this;
    const labels = new Map([...this.changing()].map((button) => [button, button.textContent]));
    this.last = { event, aimedAt: event.timeStamp, control, labels };
    if (!last || !control || event.timeStamp - last.event.timeStamp > HASTE_MS) return false;
    const near = Math.hypot(event.x - last.event.x, event.y - last.event.y) < SAME_PLACE;
    const changed = labels.get(control) !== last.labels.get(control);
    const uncovered = last.control && last.labels.has(last.control) && !last.control.isConnected;
    const hasty = changed ? near || event.pointerType === 'touch' : near && Boolean(uncovered);
    // Taps that keep coming are still aimed at the old thing.
    if (hasty && event.timeStamp - last.aimedAt < INSISTENCE_MS) this.last = { ...last, event };
    return hasty;
  }
}

const hasPart = (node: EventTarget): boolean => (node as Element).part?.contains('button');
