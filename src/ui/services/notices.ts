import type { Notice } from '../message.ts';
import type { Announcer } from './announcer.ts';

/** Long enough to have been read by someone who is busy playing. */
const READING_MS = 6000;
const PASSING_MS = 4000;

/** Things to tell the player that are not about the position. They are shown one at a time. */
export class Notices {
  private queue: { readonly id: string; readonly compose: () => Notice }[] = [];
  private shownAt = 0;

  constructor(
    private readonly announcer: Announcer,
    private readonly redraw: () => void,
  ) {}

  get current(): (Notice & { readonly id: string }) | undefined {
    const first = this.queue.at(0);
    return first && { ...first.compose(), id: first.id };
  }

  /**
   * Takes the place of any notice with the same `id`. It is composed anew each time that it is
   * drawn, so that it follows a change of words.
   */
  show(id: string, compose: () => Notice): void {
    const { text, passing } = compose();
    this.remove(id);
    // The newest comes first, since it answers what the player has just done.
    this.queue[passing ? 'push' : 'unshift']({ id, compose });
    this.shownAt = performance.now();
    this.announcer.announce(text);
    if (passing) setTimeout(() => this.remove(id), PASSING_MS);
  }

  remove(id: string): void {
    if (id === this.queue.at(0)?.id) this.shownAt = performance.now();
    this.queue = this.queue.filter((notice) => notice.id !== id);
    this.redraw();
  }

  /** The player has moved on. */
  expire(): void {
    if (this.queue.length && performance.now() - this.shownAt > READING_MS)
      this.remove(this.queue[0].id);
  }
}
