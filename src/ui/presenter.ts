import { itemAt } from '../core/arrays.ts';
import type { Card } from '../core/cards.ts';
import { DRAW, STOCK, sourceOf, type Move } from '../core/rules.ts';
import type { Scene, ScenePile } from '../core/scene.ts';
import { token } from '../i18n/inline.ts';
import type { Words } from '../i18n/words.ts';
import type { GameController } from '../play/controller.ts';
import type { Preferences } from '../play/preferences.ts';
import type { Change, Session } from '../play/session.ts';
import { wait } from '../play/wait.ts';
import { describePile } from './describe-pile.ts';
import type { MatchDetail } from './game/events.ts';
import { ICONS } from './icons.ts';
import type { Action, MenuItem, Message } from './message.ts';
import type { Announcer } from './services/announcer.ts';
import type { DialogSource, Dialogs } from './services/dialogs.ts';
import type { Faults } from './services/faults.ts';
import { playCue } from './services/feedback.ts';
import type { Notices } from './services/notices.ts';
import type { PileText } from './table/kc-pile.ts';
import type { Arrange } from './table/layout.ts';
import type { Intent, Marks } from './table/kc-table.ts';

export interface Hint {
  readonly move: Move | null;
  readonly verdict: 'won' | 'lost' | 'unknown';
}

export const NO_HINT: Hint = { move: null, verdict: 'unknown' };

/** In card moves: how long a win's celebration has the table to itself. */
export const CELEBRATION = 13;

/** One of a newcomer's tips, and the piles that it is about. */
export interface Tip {
  readonly text: string;
  readonly piles: readonly string[];
}

export interface Heading {
  readonly title: string;
  readonly tags: readonly { readonly text: string; readonly kind?: string }[];
}

/** What has happened lately, for a screen with room to spare. */
export interface Journal {
  readonly heading: string;
  /** The latest first. */
  readonly lines: readonly string[];
}

/** Whatever draws a presenter. */
export interface Screen {
  redraw(): void;
  /** Shakes a pile's top card, for a move that was refused. */
  shake(pile: string): void;
  celebrate(scene: Scene): void;
}

export interface PresenterServices<Own = unknown> {
  readonly words: Words;
  readonly preferences: Preferences<Own>;
  readonly dealer: Pick<GameController, 'newDeal' | 'replay' | 'start' | 'resume' | 'saves'>;
  readonly announcer: Announcer;
  readonly dialogs: Dialogs;
  readonly notices: Notices;
  readonly faults: Faults;
  readonly screen: Screen;
}

/** Puts one game into words and marks, and turns what the player wants into its moves. */
export abstract class Presenter<Played extends Session = Session, Own = unknown> {
  /** An answer to the player's last request, until the position changes. */
  remark?: Message & { readonly marks?: Marks };
  /** How to lay the table out, if not as a grid and a tray. */
  readonly arrange?: Arrange;
  protected readonly words: Words;
  private tip = 0;
  private celebrating = false;

  constructor(
    readonly session: Played,
    protected readonly services: PresenterServices<Own>,
  ) {
    this.words = services.words;
  }

  abstract get heading(): Heading;
  /** What to do next, or how the game ended. */
  protected abstract get situation(): Message;
  protected abstract get tips(): readonly Tip[];
  /** The dialog in which to start another game. */
  abstract newGameDialog(): DialogSource;
  /** Shows a hint, and resolves to it; to no move if the position changes first. */
  abstract hint(): Promise<Hint>;
  /** Says why a move was refused. */
  protected abstract explain(reason: string, move: Move): string | Promise<string>;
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

  /** Whether a hint has anything to say just now. */
  get canHint(): boolean {
    return this.session.status !== 'won';
  }

  /** A button that stays beside whatever the bar says. */
  get primary(): (Action & { readonly disabled?: boolean }) | undefined {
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
    const { words, situation, currentTip } = this;
    if (this.celebrating) return { text: situation.text };
    if (!currentTip) return situation;
    return {
      text: '',
      detail: currentTip.text,
      actions: [
        { label: words.say('next'), icon: ICONS.next, run: () => this.showTip(this.tip + 1, true) },
      ],
      dismiss: { label: words.say('skip'), run: () => this.showTip(Infinity) },
    };
  }

  get marks(): Marks {
    return this.remark?.marks ?? { recent: this.currentTip?.piles };
  }

  readonly describe = (pile: ScenePile): PileText => this.describePile(pile);

  /** Undo, as the player asks for it. */
  undo(): void {
    this.session.undo();
  }

  /** Redo, as the player asks for it. */
  redo(): void {
    this.session.redo();
  }

  /** A hint, as the player asks for it. */
  askForHint(): Promise<unknown> {
    return this.hint();
  }

  /** Acts on a key of this game's own. Returns whether it was one. */
  handleKey(key: string): boolean {
    if (key === DRAW) this.attempt({ from: STOCK });
    return key === DRAW;
  }

  settingsChanged(): void {}

  restartTips(): void {
    this.setToured(false);
    this.showTip(0, true);
  }

  attempt({ from, to }: Intent): void {
    const { session, services } = this;
    const hint = this.remark?.marks?.hint;
    const hinted = hint !== undefined && sourceOf(hint) === from ? hint : undefined;
    const move = to === undefined ? (hinted ?? this.tapMove(from)) : from + to;
    const reason = move ? session.play(move, this.seat)?.refused : this.whyStuck(from);
    if (reason === undefined) return;
    const card = this.liftedCard(from);
    const text =
      reason === 'noPlace' && card !== undefined
        ? this.words.say('noPlace', { card: token(card) })
        : this.explain(reason, move ?? from);
    const { positionSignal } = session;
    if (typeof text === 'string') this.show({ text });
    else
      text.then(
        (late) => positionSignal.aborted || this.show({ text: late }),
        services.faults.caught,
      );
    services.screen.shake(from);
    playCue('refused', services.preferences.values);
  }

  picked(name: string | undefined): void {
    const card = name === undefined ? undefined : this.liftedCard(name);
    this.show(
      card === undefined ? undefined : { text: this.words.say('pickedUp', { card: token(card) }) },
    );
  }

  show(remark: Presenter['remark'], quietly = false): void {
    this.remark = remark;
    if (remark && !quietly) this.announce(`${remark.text} ${remark.detail ?? ''}`);
    this.services.screen.redraw();
  }

  changed(change: Change): void {
    if (change === 'state') return;
    const { words, session } = this;
    this.remark = undefined;
    this.celebrating = false;
    const stepped = change === 'undo' || change === 'redo';
    const sentence = stepped
      ? words.say(change === 'undo' ? 'undone' : 'redone', { count: session.log.step.count })
      : this.narrate(change);
    if (sentence) this.announce(sentence);
    if (change === 'deal') this.announceDeal();
    if (change === 'play' && this.currentTip) this.showTip(this.tip + 1);
  }

  announceDeal(): void {
    const { deal } = this.session.disclose(this.session.details);
    if (deal) this.announce(this.words.say('dealt', { deal }));
  }

  /** The game, or the hand, has just ended. */
  ended(): void {
    const { text, detail = '' } = this.situation;
    this.show(undefined);
    this.announce(`${text} ${detail}`);
    if (this.session.status !== 'won') return;
    void this.celebrate();
  }

  private async celebrate(): Promise<void> {
    const { preferences, screen } = this.services;
    playCue('won', preferences.values);
    const duration = CELEBRATION * preferences.pace('card');
    if (!duration) return;
    this.celebrating = true;
    screen.celebrate(this.session.scene);
    await wait(duration, this.session.positionSignal);
    this.celebrating = false;
    screen.redraw();
  }

  /** The seat of whoever is at the screen. */
  protected get seat(): number {
    return 0;
  }

  protected announce(sentence: string): void {
    this.services.announcer.announce(sentence);
  }

  protected tapMove(from: string): Move | undefined {
    return from === STOCK ? DRAW : this.session.scene.moves.find((move) => sourceOf(move) === from);
  }

  /** Why a tap on this pile has no move. */
  protected whyStuck(from: string): string {
    const pile = this.pileNamed(from);
    if (!pile?.cards.length) return 'emptyPile';
    return pile.lifts ? 'noPlace' : 'cornerKeeps';
  }

  protected describePile(pile: ScenePile): PileText {
    return describePile(this.words, pile);
  }

  /** The card that decides where a pile's lifted part may go. */
  private liftedCard(name: string): Card | undefined {
    const pile = this.pileNamed(name);
    return pile && itemAt(pile.cards, pile.lifts === 'all' ? 0 : -1)?.face;
  }

  private pileNamed(name: string): ScenePile | undefined {
    return this.session.scene.piles.find((pile) => pile.name === name);
  }

  private get currentTip(): Tip | undefined {
    const { session, services } = this;
    const toured = services.preferences.values[`${session.details.game}Toured`];
    return toured || session.status !== 'playing' ? undefined : itemAt(this.tips, this.tip);
  }

  private setToured(toured: boolean): void {
    const preferences: Preferences = this.services.preferences;
    preferences.change({ [`${this.session.details.game}Toured`]: toured });
  }

  private showTip(tip: number, aloud = false): void {
    this.tip = tip;
    const next = this.currentTip;
    if (tip >= this.tips.length) this.setToured(true);
    else if (next && aloud) this.announce(next.text);
    this.services.screen.redraw();
  }
}
