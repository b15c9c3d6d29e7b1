import { property } from 'lit/decorators.js';
import type { Clock } from '../../play/clock.ts';
import { clockText } from '../../i18n/words.ts';
import { StyledElement } from '../table/element.ts';

const SECOND = 1000;
/** No tick comes this soon after a press, so that none shares a frame with the answer to a tap. */
const AFTER_PRESS_MS = 250;

/** An element of its own, so that the passing seconds redraw nothing else. */
export class KcClock extends StyledElement {
  @property({ attribute: false }) clock?: Clock;
  @property({ type: Boolean }) running = false;
  private timer?: ReturnType<typeof setTimeout>;
  private root?: Node;
  private readonly giveWay = (): void => this.awaitTick(AFTER_PRESS_MS);

  override connectedCallback(): void {
    super.connectedCallback();
    this.root = this.getRootNode();
    this.root.addEventListener('pointerdown', this.giveWay);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.root?.removeEventListener('pointerdown', this.giveWay);
    clearTimeout(this.timer);
  }

  override updated(): void {
    this.awaitTick(0);
  }

  private awaitTick(least: number): void {
    clearTimeout(this.timer);
    if (!this.clock?.running || !this.isConnected) return;
    const due = SECOND - (this.clock.elapsed % SECOND);
    this.timer = setTimeout(() => this.requestUpdate(), Math.max(least, due));
  }

  override render(): string {
    return clockText(this.clock?.elapsed ?? 0);
  }
}
