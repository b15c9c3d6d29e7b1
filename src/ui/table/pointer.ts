import type { Point } from './geometry.ts';

/** In screen pixels. A finger wobbles more than a mouse. */
const DRAG_THRESHOLD = { mouse: 8, finger: 10 };
const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_MS = 320;
const DOUBLE_TAP_REACH = 30;

/** Tells the second half of a double click or double tap from a new press. */
export class RepeatGuard {
  private last?: MouseEvent;
  private byFinger = false;

  /** Not every browser says on a click what kind of pointer made it. */
  readonly notePointer = (event: PointerEvent): void => {
    this.byFinger = event.pointerType !== 'mouse';
  };

  isRepeat(click: MouseEvent): boolean {
    const { last } = this;
    const since = click.timeStamp - (last?.timeStamp ?? -Infinity);
    const distance = last ? Math.hypot(click.x - last.x, click.y - last.y) : Infinity;
    const repeat = this.byFinger
      ? click.detail > 0 && since < DOUBLE_TAP_MS && distance < DOUBLE_TAP_REACH
      : click.detail > 1 && since < DOUBLE_CLICK_MS;
    this.last = repeat ? undefined : click;
    return repeat;
  }
}

export interface DragListener {
  start(pile: string): void;
  /** Both are in the table's own pixels. */
  move(offset: Point, pointer: Point): void;
  end(dropped: boolean): void;
}

/** Follows one pointer from a press on a pile until it is let go, or anything interrupts it. */
export class Drag {
  /** The click that follows a drag is not a tap. */
  justDragged = false;
  private press?: { readonly listeners: AbortController; dragging: boolean };

  constructor(
    private readonly table: HTMLElement,
    private readonly listener: DragListener,
  ) {
    // Chromium takes a quick drag for a fling, though nothing scrolls, and swallows the next tap.
    table.addEventListener('touchmove', (event) => this.press?.dragging && event.preventDefault(), {
      passive: false,
    });
  }

  /** `pile` is the pile pressed, if it has anything to lift. */
  down(down: PointerEvent, pile: string | undefined): void {
    const secondFinger = this.press !== undefined && !down.isPrimary;
    this.justDragged = false;
    this.cancel();
    if (secondFinger || pile === undefined || down.button !== 0) return;

    const press = { listeners: new AbortController(), dragging: false };
    this.press = press;
    // Measured once, so that dragging needs no layout; a host page may have scaled the table.
    const bounds = this.table.getBoundingClientRect();
    const scaleX = this.table.offsetWidth / bounds.width;
    const scaleY = this.table.offsetHeight / bounds.height;
    const threshold = DRAG_THRESHOLD[down.pointerType === 'mouse' ? 'mouse' : 'finger'];
    const options = { signal: press.listeners.signal, capture: true };
    const follow = (
      type: `pointer${'move' | 'up' | 'cancel'}`,
      handle: (event: PointerEvent) => void,
    ) =>
      addEventListener(
        type,
        (event) => event.pointerId === down.pointerId && handle(event),
        options,
      );

    follow('pointermove', ({ x, y, buttons, pointerType }) => {
      // The button was let go somewhere that we could not hear it.
      if (pointerType === 'mouse' && !buttons) return this.cancel();
      if (!press.dragging) {
        if (Math.hypot(x - down.x, y - down.y) < threshold) return;
        press.dragging = this.justDragged = true;
        this.listener.start(pile);
      }
      this.listener.move(
        { x: (x - down.x) * scaleX, y: (y - down.y) * scaleY },
        { x: (x - bounds.x) * scaleX, y: (y - bounds.y) * scaleY },
      );
    });
    follow('pointerup', () => this.end(true));
    follow('pointercancel', () => this.cancel());
    addEventListener('pointerdown', (event) => event.isPrimary || this.cancel(), options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.cancel(), options);
    addEventListener('blur', () => this.cancel(), { signal: options.signal });
  }

  cancel(): void {
    this.end(false);
  }

  private end(dropped: boolean): void {
    const { press } = this;
    this.press = undefined;
    press?.listeners.abort();
    if (press?.dragging) this.listener.end(dropped);
  }
}
