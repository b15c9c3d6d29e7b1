export interface Action {
  readonly label: string;
  run(): unknown;
}

export interface MenuItem extends Action {
  /** SVG path data on a square of 24, drawn as a line. */
  readonly icon?: string;
  readonly note?: string;
  /** It opens a dialog in the menu's place, so the menu need not close first. */
  readonly opensDialog?: boolean;
}

/** What the bar under the table says. */
export interface Message {
  readonly text: string;
  readonly detail?: string;
  /** The first is the one most people want. */
  readonly actions?: readonly Action[];
  /** It announces how a game ended. */
  readonly result?: boolean;
  readonly dismiss?: Action;
  /** Its buttons are meant to be pressed several times in quick succession. */
  readonly repeatable?: boolean;
}

export interface Notice {
  readonly text: string;
  readonly action?: Action;
  /** It is only good news, so it waits behind other notices and soon leaves by itself. */
  readonly passing?: boolean;
}

/** Long enough to have been read by someone who is busy playing. */
const READING_MS = 6000;

/** Things to tell the player that are not about the position. They are shown one at a time. */
export class Notices {
  private queue: Notice[] = [];
  private shownAt = 0;

  get current(): Notice | undefined {
    return this.queue[0];
  }

  /** The newest comes first, since it answers what the player has just done. */
  add(notice: Notice): void {
    this.remove(notice.text);
    this.queue[notice.passing ? 'push' : 'unshift'](notice);
    this.shownAt = performance.now();
  }

  remove(text: string): void {
    if (text === this.current?.text) this.shownAt = performance.now();
    this.queue = this.queue.filter((notice) => notice.text !== text);
  }

  /** The player has moved on. */
  expire(): void {
    if (this.current && performance.now() - this.shownAt > READING_MS)
      this.remove(this.current.text);
  }
}
