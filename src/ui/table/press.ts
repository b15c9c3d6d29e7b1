import { windowOf } from './element.ts';
import type { Point } from './geometry.ts';

/** In screen pixels. A finger wobbles more than a mouse. */
const DRAG_THRESHOLD = { mouse: 8, finger: 10 };
/** A drag that never went further than this was a tap that slipped. */
const SLIP = 32;
const HOLD_MS = 450;
/** A browser sends its click within this long of the release. */
const CLICK_MS = 400;

export interface PressListener {
  /** A press has begun at this point, in the table's own pixels. */
  press(pile: string, point: Point): void;
  /** A finger or a pen has tapped. A mouse's tap is its click, which knows of double clicks. */
  tap(pile: string, event: PointerEvent): void;
  /** A pile is being held still or, with no pile, has been let go. Returns whether it was spread out. */
  hold(pile?: string): boolean;
  /** Returns whether the pile has anything to drag. */
  lift(pile: string): boolean;
  /** Both are in the table's own pixels. */
  move(offset: Point, pointer: Point): void;
  /** A drag has ended with this release, or with none was called off. */
  drop(release: PointerEvent | undefined, slipped: boolean): void;
}

interface Current {
  readonly listeners: AbortController;
  state: 'pressed' | 'held' | 'dragging';
  furthest: number;
}

/** Follows one pointer from a press on a pile until it is let go, or anything interrupts it. */
export class Press {
  private current?: Current;
  private answeredAt = -Infinity;

  constructor(
    private readonly table: HTMLElement,
    private readonly listener: PressListener,
  ) {
    const prevent = (type: string, when: (event: Event) => boolean): void =>
      table.addEventListener(
        type,
        (event) => event.cancelable && when(event) && event.preventDefault(),
        { passive: false },
      );
    // Chromium takes a quick drag for a fling, though nothing scrolls, and swallows the next tap.
    prevent('touchmove', () => this.dragging);
    // The click would land on whatever the tap has brought up.
    prevent('touchend', (event) => this.answered(event));
  }

  get dragging(): boolean {
    return this.current?.state === 'dragging';
  }

  /** Whether this is the click or `touchend` of a press that has already been acted on. */
  answered({ timeStamp }: Event): boolean {
    return timeStamp - this.answeredAt < CLICK_MS;
  }

  /** Starts following a press. A second finger during a drag calls the drag off. */
  down(down: PointerEvent, pile: string | undefined): void {
    const interrupts = this.dragging && !down.isPrimary;
    this.answeredAt = -Infinity;
    this.cancel();
    if (interrupts || pile === undefined || down.button !== 0) return;

    const { table, listener } = this;
    const press: Current = { listeners: new AbortController(), state: 'pressed', furthest: 0 };
    this.current = press;
    const { signal } = press.listeners;
    const byMouse = down.pointerType === 'mouse';
    const timer = setTimeout(() => {
      if (press.state === 'pressed' && listener.hold(pile)) press.state = 'held';
    }, HOLD_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));

    // Measured each time, since a host page may scroll, and may have scaled the table.
    const onTable = ({ x, y }: Point): Point => {
      const bounds = table.getBoundingClientRect();
      return {
        x: ((x - bounds.x) * table.offsetWidth) / bounds.width,
        y: ((y - bounds.y) * table.offsetHeight) / bounds.height,
      };
    };
    const start = onTable(down);
    listener.press(pile, start);
    let latest: Point = down;
    const moveCards = (): void => {
      if (press.state !== 'dragging') return;
      const pointer = onTable(latest);
      const offset = { x: pointer.x - start.x, y: pointer.y - start.y };
      press.furthest = Math.max(press.furthest, Math.hypot(offset.x, offset.y));
      listener.move(offset, pointer);
    };

    const view = windowOf(table);
    const options = { signal, capture: true };
    const follow = (
      type: `pointer${'move' | 'up' | 'cancel'}`,
      handle: (event: PointerEvent) => void,
    ) =>
      view.addEventListener(
        type,
        (event) => event.pointerId === down.pointerId && handle(event),
        options,
      );
    follow('pointermove', (event) => {
      // The button was let go somewhere that we could not hear it.
      if (byMouse && !event.buttons) return this.cancel();
      latest = event;
      const distance = Math.hypot(event.x - down.x, event.y - down.y);
      press.furthest = Math.max(press.furthest, distance);
      const least = press.state === 'held' ? SLIP : DRAG_THRESHOLD[byMouse ? 'mouse' : 'finger'];
      if (press.state !== 'dragging' && distance >= least && listener.lift(pile)) {
        listener.hold();
        press.state = 'dragging';
      }
      moveCards();
    });
    follow('pointerup', (event) => {
      const taps = press.state === 'pressed' && !byMouse;
      if (taps || press.state !== 'pressed') this.answeredAt = event.timeStamp;
      this.end(event);
      if (taps && press.furthest <= SLIP) listener.tap(pile, event);
    });
    follow('pointercancel', () => this.cancel());
    view.addEventListener('scroll', moveCards, options);
    // With text selected, the browser would drag that instead.
    view.addEventListener('dragstart', (event) => event.preventDefault(), options);
    view.addEventListener(
      'pointerdown',
      (event) => event.composedPath().includes(table) || this.cancel(),
      options,
    );
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      // The key is spent on calling off the drag, and must not close the host page's own dialog too.
      event.preventDefault();
      event.stopPropagation();
      this.cancel();
    };
    view.addEventListener('keydown', onKey, options);
    view.addEventListener('blur', () => this.cancel(), { signal });
  }

  /** Calls off a drag. A finger that is only on its way to a tap goes on. */
  putDown(): void {
    if (this.current?.state !== 'pressed') this.cancel();
  }

  cancel(): void {
    this.end();
  }

  private end(release?: PointerEvent): void {
    const press = this.current;
    this.current = undefined;
    press?.listeners.abort();
    if (press?.state === 'held') this.listener.hold();
    if (press?.state !== 'dragging') return;
    // The drag was called off with the button still down, so its eventual click must be ignored.
    if (!release) this.answeredAt = Infinity;
    this.listener.drop(release, press.furthest <= SLIP);
  }
}
