import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Clock } from '../../play/clock.ts';
import { clockText } from '../../i18n/words.ts';

const SECOND = 1000;

/** An element of its own, so that the passing seconds redraw nothing else. */
export class KcClock extends LitElement {
  @property({ attribute: false }) clock?: Clock;
  @property({ type: Boolean }) running = false;
  private timer?: ReturnType<typeof setTimeout>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  override updated(): void {
    clearTimeout(this.timer);
    if (!this.clock?.running || !this.isConnected) return;
    this.timer = setTimeout(() => this.requestUpdate(), SECOND - (this.clock.elapsed % SECOND));
  }

  override render(): string {
    return clockText(this.clock?.elapsed ?? 0);
  }
}
