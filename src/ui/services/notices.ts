import { firstOf } from '../../core/arrays.ts';
import type { Notice } from '../message.ts';
import type { Announcer } from './announcer.ts';

/** Long enough to have been read by someone who is busy playing. */
const READING_MS = 6000;
const STAY_MS = { passing: 4000, plain: 9000, withAction: 14_000 };

/** Things to tell the player that are not about the position. They are shown one at a time. */
export class Notices {
  private queue: { readonly id: string; readonly compose: () => Notice }[] = [];
  private shownAt = 0;
  private timed?: unknown;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly announcer: Announcer,
    private readonly redraw: () => void,
  ) {}

  get current(): (Notice & { readonly id: string }) | undefined {
    const first = firstOf(this.queue);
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
  }

  has(id: string): boolean {
    return this.queue.some((notice) => notice.id === id);
  }

  remove(id: string): void {
    if (!this.has(id)) return;
    if (id === this.queue[0].id) this.shownAt = performance.now();
    this.queue = this.queue.filter((notice) => notice.id !== id);
    this.redraw();
  }

  /** Told after each drawing. A notice's time runs only while it can be seen, and is not in use. */
  countDown(running: boolean): void {
    const first = running ? firstOf(this.queue) : undefined;
    if (first === this.timed) return;
    this.timed = first;
    clearTimeout(this.timer);
    if (!first) return;
    const { passing, action } = first.compose();
    const stay = STAY_MS[passing ? 'passing' : action ? 'withAction' : 'plain'];
    this.timer = setTimeout(() => this.remove(first.id), stay);
  }

  /** The player has moved on. */
  expire(): void {
    if (this.queue.length && performance.now() - this.shownAt > READING_MS)
      this.remove(this.queue[0].id);
  }
}
