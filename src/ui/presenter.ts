import { itemAt } from '../core/arrays.ts';
import type { Card } from '../core/cards.ts';
import { isCorner, targetOf, type Move } from '../core/rules.ts';
import type { Scene, ScenePile } from '../core/scene.ts';
import { token } from '../i18n/inline.ts';
import type { Words } from '../i18n/words.ts';
import type { GameController } from '../play/controller.ts';
import type { Preferences } from '../play/preferences.ts';
import { isMove, type Change, type Session } from '../play/session.ts';
import type { Button } from './buttons.ts';
import { Celebration } from './celebration.ts';
import type { Control } from './control-names.ts';
import { describePile } from './describe-pile.ts';
import type { MatchDetail } from './game/events.ts';
import type { Answers, Input } from './input.ts';
import type { MenuItem, Message } from './message.ts';
import { ResultAdditions, type ResultFeatures } from './result-additions.ts';
import type { Announcer } from './services/announcer.ts';
import { playCue } from './services/cues.ts';
import type { DialogSource, Dialogs } from './services/dialogs.ts';
import type { Faults } from './services/faults.ts';
import type { PileText } from './table/kc-pile.ts';
import type { Arrange } from './table/layout.ts';
import type { Marks } from './table/marks.ts';
import { Tips, type Tip } from './tips.ts';

export interface Hint {
  readonly move: Move | null;
  readonly verdict: 'won' | 'lost' | 'unknown';
}

export const NO_HINT: Hint = { move: null, verdict: 'unknown' };

export interface Heading {
  readonly title: string;
  readonly tags: readonly { readonly text: string; readonly kind?: string }[];
  /** The line under the title, which may end with the time of play. */
  readonly facts: readonly string[];
  readonly timed?: boolean;
}

/** What has happened lately, for a screen with room to spare. */
export interface Journal {
  readonly heading: string;
  /** The latest first. */
  readonly lines: readonly string[];
}

/** Whatever draws a presenter. */
export interface Screen {
  readonly redraw: () => void;
  /** Shakes a pile's top card, for a move that was refused. */
  shake(pile: string): void;
  celebrate(scene: Scene): void;
}

export interface PresenterServices<Own = unknown> {
  readonly words: Words;
  readonly preferences: Preferences<Own>;
  readonly controller: Pick<GameController, 'newDeal' | 'replay' | 'start' | 'resume' | 'saves'>;
  readonly announcer: Announcer;
  readonly dialogs: Dialogs;
  readonly faults: Faults;
  readonly screen: Screen;
  readonly results: ResultFeatures;
  /** The controls that the host page leaves out. */
  readonly hidden?: readonly Control[];
}

/** A copy of all the element's services would hold its last presenter, and so every earlier game. */
export function servicesFor<Own>(
  services: Omit<PresenterServices<Own>, 'screen' | 'results'>,
  screen: Screen,
  results: ResultFeatures,
): PresenterServices<Own> {
  const { words, preferences, controller, announcer, dialogs, faults, hidden } = services;
  return { words, preferences, controller, announcer, dialogs, faults, hidden, screen, results };
}

/** Follows a session, and puts it into words and marks. It makes no move: its `input` does. */
export abstract class Presenter<
  Played extends Session = Session,
  Own = unknown,
> implements Answers {
  /** An answer to the player's last request, until the position changes. */
  remark?: Message & { readonly marks?: Marks };
  /** How to lay the table out, if not as a grid and a tray. */
  readonly arrange?: Arrange;
  protected readonly words: Words;
  /** Only in a game that has a tour for newcomers. */
  private readonly tips?: Tips;
  private readonly celebration = new Celebration();
  private readonly additions: ResultAdditions;

  constructor(
    readonly session: Played,
    protected readonly services: PresenterServices<Own>,
  ) {
    const { words, preferences, screen, results, faults } = services;
    const { redraw } = screen;
    this.words = words;
    this.tips =
      this.listTips &&
      new Tips(session.details.game, {
        ...{ words, preferences, redraw },
        list: () => (session.status === 'playing' && this.listTips?.()) || [],
        announce: (text) => this.announce(text),
      });
    this.additions = new ResultAdditions(session, words, results, redraw, (error) =>
      faults.caught(error),
    );
    session.listeners.add((change, ends) => {
      this.changed(change);
      if (ends) this.ended();
      this.additions.update();
      redraw();
    });
  }

  abstract readonly input: Input;
  abstract get heading(): Heading;
  /** What to do next, or how the game ended. */
  protected abstract get situation(): Message;
  protected listTips?(): readonly Tip[];
  /** The dialog in which to start another game. */
  abstract newGameDialog(): DialogSource;
  /** Shows a hint, and resolves to it; to no move if the position changes first. */
  abstract hint(): Promise<Hint>;
  /** Says why a move was refused. */
  protected abstract explain(reason: string, move: Move): string;
  /** What a screen reader is told of the move just made. */
  protected abstract narrate(change: Change): string | undefined;

  /** Changes whenever fresh cards are dealt. */
  get dealId(): string {
    const { id, hands = [] } = this.session.details;
    return `${id}/${hands.length}`;
  }

  /** What the table shows. */
  get scene(): Scene {
    return this.session.scene;
  }

  /** The name of the seat to draw nearest to the screen. */
  get nearSeat(): string | undefined {
    return undefined;
  }

  get journal(): Journal | undefined {
    return undefined;
  }

  get canUndo(): boolean {
    return this.session.canUndo;
  }

  /** Whether a hint has anything to say just now. */
  get canHint(): boolean {
    return this.session.status !== 'won';
  }

  /** A button that stays beside whatever the bar says. */
  get primary(): Button | undefined {
    return undefined;
  }

  /** Something that must be answered before play goes on, shown in place of the hand. */
  get cover(): Message | undefined {
    return undefined;
  }

  /** For `kc-end`, in a game of several players. */
  get match(): MatchDetail | undefined {
    return undefined;
  }

  /** Entries of this game's own in the menu. */
  get menu(): readonly MenuItem[] {
    return [];
  }

  get prompt(): Message {
    const { situation } = this;
    if (this.celebration.running) return { text: situation.text };
    return situation.result ? this.additions.addTo(situation) : (this.tips?.message ?? situation);
  }

  get marks(): Marks {
    return this.remark?.marks ?? { playable: this.tips?.current?.piles };
  }

  get hinted(): Move | undefined {
    return this.remark?.marks?.hint;
  }

  readonly describe = (pile: ScenePile): PileText => this.describePile(pile);

  settingsChanged(): void {}

  showTipsAgain(): void {
    this.tips?.restart();
  }

  show(remark: Presenter['remark'], quietly = false): void {
    this.remark = remark;
    if (remark && !quietly) this.announce(`${remark.text} ${remark.detail ?? ''}`);
    this.services.screen.redraw();
  }

  refuse(reason: string, move: Move, pile?: string): void {
    const card = reason === 'noPlace' ? this.liftedCard(pile) : undefined;
    const text =
      card === undefined
        ? this.explain(reason, move)
        : this.words.say('noPlace', { card: token(card) });
    this.show({ text });
    if (pile === undefined) return;
    this.services.screen.shake(pile);
    playCue('refused', this.services.preferences.values);
  }

  /** A pile was picked up, or with none put back. */
  picked(pile: string | undefined, count = 1): void {
    const card = this.liftedCard(pile, count);
    const key = count > 1 ? 'pickedUpRun' : 'pickedUp';
    this.show(
      card === undefined ? undefined : { text: this.words.say(key, { card: token(card) }) },
    );
  }

  announceDeal(): void {
    const { deal } = this.session.disclose(this.session.details);
    if (deal) this.announce(this.words.say('dealt', { deal }));
  }

  announceSituation(): void {
    const { text, detail = '' } = this.situation;
    this.show(undefined);
    this.announce(`${text} ${detail}`);
  }

  protected changed(change: Change): void {
    if (change === 'state') return;
    const { move, count } = this.session.log.step;
    this.remark = undefined;
    const sentence =
      change === 'undo' || change === 'redo'
        ? this.words.say(change === 'undo' ? 'undone' : 'redone', { count })
        : this.narrate(change);
    if (sentence) this.announce(sentence);
    if (change === 'deal') this.announceDeal();
    if (change === 'play') this.tips?.advance();
    const goesHome = isMove(change) && isCorner(targetOf(move));
    playCue(goesHome ? 'home' : 'move', this.services.preferences.values);
  }

  /** The game, or the hand, has just ended. */
  protected ended(): void {
    const { session, services } = this;
    this.announceSituation();
    if (session.status === 'won')
      void this.celebration.start(session, services.preferences, services.screen);
  }

  protected announce(sentence: string): void {
    this.services.announcer.announce(sentence);
  }

  protected describePile(pile: ScenePile): PileText {
    return describePile(this.words, pile);
  }

  /** The card that decides where a pile's lifted part may go. */
  private liftedCard(name?: string, count = 1): Card | undefined {
    const pile = this.session.scene.piles.find((one) => one.name === name);
    return pile && itemAt(pile.cards, pile.lifts === 'all' ? 0 : -count)?.face;
  }
}
