import { itemAt } from '../core/arrays.ts';
import type { Words } from '../i18n/words.ts';
import type { Preferences } from '../play/preferences.ts';
import { ICONS } from './icons.ts';
import type { Message } from './message.ts';

/** One of a newcomer's tips, and the piles that it is about. */
export interface Tip {
  readonly text: string;
  readonly piles: readonly string[];
}

interface TipsOwner {
  readonly words: Words;
  readonly preferences: Preferences;
  /** The tips that suit the position, in order. */
  list(): readonly Tip[];
  announce(text: string): void;
  redraw(): void;
}

/** Takes a newcomer through a game's tips, once. */
export class Tips {
  private place = 0;

  constructor(
    private readonly game: string,
    private readonly owner: TipsOwner,
  ) {}

  get current(): Tip | undefined {
    const seen = this.owner.preferences.values[`${this.game}Toured`];
    return seen ? undefined : itemAt(this.owner.list(), this.place);
  }

  get message(): Message | undefined {
    const { current, place } = this;
    const { say } = this.owner.words;
    return (
      current && {
        text: '',
        detail: current.text,
        actions: [{ label: say('next'), icon: ICONS.next, run: () => this.show(place + 1, true) }],
        dismiss: { label: say('skip'), run: () => this.show(Infinity) },
      }
    );
  }

  /** The player has made a move. */
  advance(): void {
    if (this.current) this.show(this.place + 1);
  }

  restart(): void {
    this.setSeen(false);
    this.show(0, true);
  }

  private setSeen(seen: boolean): void {
    this.owner.preferences.change({ [`${this.game}Toured`]: seen });
  }

  private show(place: number, aloud = false): void {
    const { owner } = this;
    this.place = place;
    if (place && place >= owner.list().length) this.setSeen(true);
    else if (this.current && aloud) owner.announce(this.current.text);
    owner.redraw();
  }
}
