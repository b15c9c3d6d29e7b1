import type { Card } from '../core/cards.ts';
import type { GameRecord } from '../core/record.ts';
import { DRAW, STOCK, sourceOf, type Move } from '../core/rules.ts';
import type { ScenePile } from '../core/scene.ts';
import type { Verdict } from '../games/solitaire/search/solver.ts';
import type { Change, Session } from '../play/session.ts';
import type { PileText } from './table/kc-pile.ts';
import type { Intent, Marks } from './table/kc-table.ts';
import type { MatchDetail } from './game/events.ts';
import type { Action, MenuItem, Message } from './message.ts';
import type { Room } from './game/room.ts';
import { token } from '../i18n/words.ts';

export interface Hint {
  readonly move: Move | null;
  readonly verdict: Verdict;
}

export const NO_HINT: Hint = { move: null, verdict: 'unknown' };

/** One of a newcomer's pointers, and the piles that it is about. */
export interface Pointer {
  readonly text: string;
  readonly piles: readonly string[];
}

export interface Heading {
  readonly title: string;
  readonly tags: readonly { readonly text: string; readonly kind?: string }[];
}

/** Puts one game into words and marks, and turns what the player wants into its moves. */
export abstract class Presenter<Played extends Session = Session> {
  /** An answer to the player's last request, until the position changes. */
  remark?: Message & { readonly marks?: Marks };
  private pointer = 0;

  constructor(
    protected readonly room: Room,
    readonly session: Played,
  ) {}

  abstract get heading(): Heading;
  /** What to do next, or how the game ended. */
  protected abstract get situation(): Message;
  protected abstract get pointers(): readonly Pointer[];
  /** The same deal, from its start. */
  abstract again(): GameRecord;
  /** Shows a hint, and resolves to it; to no move if the position changes first. */
  abstract hint(): Promise<Hint>;
  /** Says why a move of this card was refused. */
  protected abstract explain(reason: string, move: Move, card?: Card): string;
  /** What a screen reader is told of the move just made. */
  protected abstract narrate(change: Change): string | undefined;

  /** Changes whenever fresh cards are dealt. */
  get dealId(): string {
    return this.session.facts.id;
  }

  /** A button that stays beside whatever the bar says. */
  get primary(): (Action & { readonly disabled?: boolean }) | undefined {
    return undefined;
  }

  /** Something that must be answered before play goes on, shown in place of the table. */
  get cover(): Message | undefined {
    return undefined;
  }

  /** Whether a hand is on show that others at this device must not see. */
  get secretive(): boolean {
    return false;
  }

  get match(): MatchDetail | undefined {
    return undefined;
  }

  /** Entries of this game's own in the menu. */
  get menu(): readonly MenuItem[] {
    return [];
  }

  get prompt(): Message {
    const { room, situation, currentPointer } = this;
    if (!currentPointer) return situation;
    return {
      text: '',
      detail: currentPointer.text,
      actions: [{ label: room.say('next'), run: () => this.point(this.pointer + 1, true) }],
      dismiss: { label: room.say('skip'), run: () => this.point(Infinity) },
    };
  }

  get marks(): Marks {
    return this.remark?.marks ?? { recent: this.currentPointer?.piles };
  }

  readonly describe = (pile: ScenePile): PileText => this.describePile(pile);

  /** Deals on within the same game, if it has more hands. */
  dealNext(): boolean {
    return false;
  }

  /** Undo, as the player asks for it. */
  undo(): void {
    this.session.undo();
  }

  /** Acts on a key of this game's own. Returns whether it was one. */
  handleKey(key: string): boolean {
    if (key === DRAW) this.attempt({ from: STOCK });
    return key === DRAW;
  }

  settingsChanged(): void {}

  restartPointers(): void {
    this.room.change({ [`${this.session.facts.game}Toured`]: false });
    this.point(0, true);
  }

  attempt({ from, to }: Intent): void {
    const { scene } = this.session;
    const best = from === STOCK ? DRAW : scene.moves.find((move) => sourceOf(move) === from);
    const move = to === undefined ? best : from + to;
    const reason = move === undefined ? this.whyStuck(from) : this.session.play(move)?.refused;
    if (reason === undefined) return;
    const card = this.liftedCard(from);
    const text =
      reason === 'noPlace' && card !== undefined
        ? this.room.say('noPlace', { card: token(card) })
        : this.explain(reason, move ?? from, card);
    this.show({ text });
    this.room.stage.table()?.shake(from);
    this.room.cue('refused');
  }

  picked(name: string | undefined): void {
    const card = name === undefined ? undefined : this.liftedCard(name);
    this.show(
      card === undefined ? undefined : { text: this.room.say('pickedUp', { card: token(card) }) },
    );
  }

  show(remark: Presenter['remark'], quietly = false): void {
    this.remark = remark;
    if (remark && !quietly) this.room.announce(`${remark.text} ${remark.detail ?? ''}`);
    this.room.stage.update();
  }

  changed(change: Change): void {
    if (change === 'state') return;
    this.remark = undefined;
    const { count } = this.session.log.step;
    const stepped = change === 'undo' || change === 'redo';
    const words = stepped
      ? this.room.say(change === 'undo' ? 'undone' : 'redone', { count })
      : this.narrate(change);
    if (words) this.room.announce(words);
    if (change === 'deal')
      this.room.announce(this.room.say('dealt', { deal: this.session.facts.deal }));
    if (change === 'play' && this.currentPointer) this.point(this.pointer + 1);
  }

  /** The game, or the hand, has just ended. */
  ended(): void {
    const { text, detail = '' } = this.situation;
    this.show(undefined);
    this.room.announce(`${text} ${detail}`);
    if (this.session.status !== 'won') return;
    this.room.cue('won');
    this.room.stage.table()?.celebrate(this.session.scene).catch(console.warn);
  }

  /** Why a tap on this pile has no move. */
  protected whyStuck(from: string): string {
    const pile = this.pileNamed(from);
    if (!pile?.cards.length) return 'emptyPile';
    return pile.lifts ? 'noPlace' : 'cornerKeeps';
  }

  protected describePile({ name, cards, takes }: ScenePile): PileText {
    const { room } = this;
    const pile = room.pileName(name);
    if (name === STOCK) {
      const count = cards.length;
      return { label: room.say('pile.count', { pile, count }), count: count || undefined };
    }
    const [card, ...under] = cards.map(({ face = 0 }) => room.cardName(face)).reverse();
    if (card) {
      const key = under.length ? 'pile.several' : 'pile.one';
      return { label: room.say(key, { pile, card, under: under.join(', ') }) };
    }
    if (takes === undefined) return { label: room.say('pile.empty', { pile }) };
    return { label: room.say('pile.takes', { pile, rank: room.rankName(takes) }) };
  }

  /** The card that decides where a pile's lifted part may go. */
  protected liftedCard(name: string): Card | undefined {
    const pile = this.pileNamed(name);
    return pile?.cards.at(pile.lifts === 'all' ? 0 : -1)?.face;
  }

  private pileNamed(name: string): ScenePile | undefined {
    return this.session.scene.piles.find((pile) => pile.name === name);
  }

  private get currentPointer(): Pointer | undefined {
    const { session, room } = this;
    const toured = room.settings[`${session.facts.game}Toured`];
    return toured || session.status !== 'playing' ? undefined : this.pointers.at(this.pointer);
  }

  private point(pointer: number, aloud = false): void {
    this.pointer = pointer;
    const next = this.currentPointer;
    if (pointer >= this.pointers.length)
      this.room.change({ [`${this.session.facts.game}Toured`]: true });
    else if (next && aloud) this.room.announce(next.text);
    this.room.stage.update();
  }
}
