import type { Words } from '../../i18n/words.ts';

/** Older announcements stay a while, as a screen reader may not have reached them. */
const KEPT = 4;

export interface Announcement {
  readonly text: string;
  /** It was made while a hand that must later be hidden was on show. */
  readonly secret: boolean;
}

/** What a screen reader is told. */
export class Announcer {
  log: readonly Announcement[] = [];

  constructor(
    private readonly words: Words,
    private readonly redraw: () => void,
  ) {}

  announce(sentence: string, secret = false): void {
    this.log = [...this.log, { text: this.words.spoken(sentence.trim()), secret }].slice(-KEPT);
    this.redraw();
  }

  forgetSecrets(): void {
    this.log = this.log.filter(({ secret }) => !secret);
  }
}
