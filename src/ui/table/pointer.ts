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
    const byPointer = click.detail > 0 || click.type === 'pointerup';
    const repeat = this.byFinger
      ? byPointer && since < DOUBLE_TAP_MS && distance < DOUBLE_TAP_REACH
      : click.detail > 1 && since < DOUBLE_CLICK_MS;
    this.last = repeat ? undefined : click;
    return repeat;
  }
}
