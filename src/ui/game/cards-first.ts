import type { Presenter } from '../presenter.ts';
import type { KcTable } from '../table/kc-table.ts';

/** Answers an input in two frames: the cards set off in the first, and all else follows in the next. */
export class CardsFirst {
  private answering = false;

  /** As a listener, it hears of a click before the button does. */
  readonly capture = true;

  /** Notes an input that may make a move. */
  handleEvent(): void {
    this.answering = true;
    setTimeout(() => (this.answering = false));
  }

  /** Starts the cards, and returns what the rest of the drawing should wait for, if anything. */
  lead(table: KcTable | null, presenter?: Presenter): Promise<unknown> | undefined {
    if (!this.answering || !table?.duration || presenter?.dealId !== table.dealId) return undefined;
    if (!presenter || presenter.scene === table.scene) return undefined;
    const painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    table.lead(presenter.scene, presenter.marks, painted);
    return painted;
  }
}
