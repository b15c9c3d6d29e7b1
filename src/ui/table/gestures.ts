import { STOCK, type Move } from '../../core/rules.ts';
import type { ScenePile } from '../../core/scene.ts';
import type { CardLayer } from './card-layer.ts';
import { facesOf, type PileLayout } from './fans.ts';
import { neighbour, type Point } from './geometry.ts';
import type { KcPile } from './kc-pile.ts';
import { canLift, countAt, dropTarget, liftedIds, type Lift } from './lift.ts';
import { RepeatGuard } from './pointer.ts';
import { Press } from './press.ts';

/** What the player wants: to move from a pile, to a chosen place or else to the best one. */
export interface Intent {
  readonly from: string;
  readonly to?: string;
  /** How many cards of a run were taken, if more than one. */
  readonly count?: number;
}

/** What gestures need to know of the table. */
interface Surface {
  /** The piles that can be pressed. */
  controls(): readonly PileLayout[];
  /** They include those of this many cards of a pile. */
  moves(pile: string, count: number): readonly Move[];
  /** Whether a tap picks a card up, where it would otherwise play it. */
  picksFirst(): boolean;
  redraw(): void;
}

interface GestureState {
  /** The pile that has the table's one tab stop. */
  readonly focused: string;
  readonly lift?: Lift;
  /** The pile that is spread out: while it is held, or after a tap on its folded tabs. */
  readonly spread?: string;
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const intentOf = ({ from, count }: Lift, to?: string): Intent => ({
  from,
  to,
  ...(count > 1 && { count }),
});

/** Only tabs that open out take the pointer themselves. */
const isOnTabs = (event: Event): boolean =>
  event.composedPath().some((node) => (node as Partial<Element>).classList?.contains('tabs'));

/** Turns taps, drags and keys on a table into its events. */
export class Gestures {
  state: GestureState = { focused: STOCK };
  /** What was picked up when a drag began, in case that turns out to be a tap. */
  private pickedBefore?: Lift;
  /** How many cards the pointer went down on. */
  private pressedCount = 1;
  private readonly taps = new RepeatGuard();
  private readonly press: Press;

  constructor(
    private readonly host: HTMLElement,
    private readonly layer: CardLayer,
    private readonly surface: Surface,
  ) {
    this.press = new Press(host, {
      press: (name, point) => {
        const pile = this.find(name);
        this.pressedCount = pile ? countAt(pile, point) : 1;
      },
      tap: (name, event) => this.onTap(this.find(name)?.pile, event),
      hold: (name) => this.spreadOut(name),
      lift: (name) => this.beginDrag(name),
      move: (offset, pointer) => this.dragTo(offset, pointer),
      drop: (release, slipped) => this.drop(release, slipped),
    });
    host.addEventListener('pointerdown', (event) => {
      this.taps.notePointer(event);
      this.press.down(event, isOnTabs(event) ? undefined : this.pileAt(event)?.name);
    });
    host.addEventListener('click', (event) => {
      if (isOnTabs(event)) this.spreadOut(this.state.spread ? undefined : this.pileAt(event)?.name);
      else if (!event.detail || !this.press.answered(event)) this.onTap(this.pileAt(event), event);
    });
    host.addEventListener('contextmenu', (event) => {
      const pile = this.pileAt(event);
      if (pile) event.preventDefault();
      // A long press raises this too, and may be the slow start of a drag.
      if (pile && event.button === 2) this.emit('kc-look', pile.name);
    });
  }

  get lift(): Lift | undefined {
    return this.state.lift;
  }

  set(fields: Partial<GestureState>): void {
    const names = Object.keys(fields) as (keyof GestureState)[];
    if (names.every((name) => fields[name] === this.state[name])) return;
    this.state = { ...this.state, ...fields };
    this.surface.redraw();
  }

  /** The cards have changed, so whatever was held is let go. */
  putDown(): void {
    this.press.putDown();
    this.set({ lift: undefined, spread: undefined });
  }

  cancel(): void {
    this.press.cancel();
  }

  /** Acts on arrows, Enter, Space and Escape. Returns whether the key was used. */
  handleKey({ key, shiftKey, repeat: heldDown }: KeyboardEvent): boolean {
    const current = this.find(this.state.focused);
    if (!current) return false;
    const direction = ARROWS[key];
    if (key === 'Escape' && this.lift) this.pick(undefined);
    else if (shiftKey && direction?.y && current.pile.lifts === 'run')
      this.pickMore(current.pile, -direction.y);
    else if (direction) {
      const next = neighbour(this.surface.controls(), current, direction) ?? current;
      this.set({ focused: next.pile.name });
    } else if (key !== 'Enter' && key !== ' ') return false;
    // The first press only shows where the focus is, so that no unseen pile is played.
    else if (!heldDown && this.host.shadowRoot?.activeElement) this.tap(current.pile, key === ' ');
    this.host.focus();
    return true;
  }

  private find(name?: string): PileLayout | undefined {
    return this.surface.controls().find(({ pile }) => pile.name === name);
  }

  private pileAt(event: Event): ScenePile | undefined {
    const element = event.composedPath().find((node) => (node as Element).localName === 'kc-pile');
    return this.find((element as KcPile | undefined)?.pile)?.pile;
  }

  private emit(type: string, detail: unknown): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail }));
  }

  private emitIntent(intent: Intent): void {
    this.set({ lift: undefined });
    this.emit('kc-intent', intent);
  }

  private onTap(pile: ScenePile | undefined, event: MouseEvent): void {
    if (typeof pile?.place !== 'number') this.spreadOut();
    if (!pile) return this.pick(undefined);
    // People turn the stock as fast as they can tap.
    const turnsStock = pile.place === 'tray' && pile.name === STOCK;
    if (!turnsStock && this.taps.isRepeat(event)) return;
    this.set({ focused: pile.name });
    this.tap(pile, false, event.detail || event.type === 'pointerup' ? this.pressedCount : 1);
  }

  /** With `choose`, the player wants to say where the card goes. */
  private tap(pile: ScenePile, choose: boolean, count = 1): void {
    const { lift } = this;
    const isSource = pile.name !== STOCK && canLift(pile);
    if (lift?.from === pile.name) this.pick(undefined);
    else if (lift && typeof pile.place === 'number' && pile.name !== STOCK)
      this.emitIntent(intentOf(lift, pile.name));
    else if (isSource && (choose || lift || this.surface.picksFirst())) this.pick(pile.name, count);
    else this.emitIntent({ from: pile.name });
  }

  private liftOf(from: string, count: number): Lift {
    return { from, count, moves: this.surface.moves(from, count) };
  }

  private pick(name: string | undefined, count = 1): void {
    if (name === undefined && !this.lift) return;
    const lift = name === undefined ? undefined : this.liftOf(name, count);
    this.set({ lift });
    this.emit('kc-pick', lift && intentOf(lift));
  }

  /** Takes one card more of a run, or with -1 one fewer. */
  private pickMore({ name, cards }: ScenePile, more: number): void {
    const count = (this.lift?.from === name ? this.lift.count : 0) + more;
    if (count <= cards.length) this.pick(count > 0 ? name : undefined, count);
  }

  private spreadOut(name?: string): boolean {
    const pile = this.find(name)?.pile;
    this.set({ spread: pile && facesOf(pile).length > 1 ? name : undefined });
    return this.state.spread !== undefined;
  }

  private beginDrag(name?: string): boolean {
    const pile = this.find(name)?.pile;
    if (!pile || !canLift(pile)) return false;
    this.pickedBefore = this.lift;
    this.pick(undefined);
    this.set({ lift: this.liftOf(pile.name, this.pressedCount) });
    return true;
  }

  private dragTo(offset: Point, pointer: Point): void {
    const { lift } = this;
    const source = this.find(lift?.from);
    if (!lift || !source) return;
    const ids = liftedIds(source.pile, lift.count);
    if (lift.count > 1)
      this.layer.holdRun(ids, offset, source.pile.cards.slice(0, -lift.count).pop()?.id);
    else this.layer.hold(ids, offset);
    const over = dropTarget(source, this.surface.controls(), lift.moves, offset, pointer);
    if (over !== lift.over) this.set({ lift: { ...lift, over } });
  }

  /** With no `release`, the drag was called off. One that only `slipped` a little was meant as a tap. */
  private drop(release?: MouseEvent, slipped?: boolean): void {
    const { lift } = this;
    this.set({ lift: undefined });
    if (release && lift && slipped && !lift.over) {
      this.set({ lift: this.pickedBefore });
      this.onTap(this.find(lift.from)?.pile, release);
    } else if (release && lift?.from === STOCK) this.emitIntent({ from: STOCK });
    else if (release && lift?.over) this.emitIntent(intentOf(lift, lift.over));
    // A moment later, so that a card that was played flies on from where it was dropped.
    requestAnimationFrame(() => this.press.dragging || this.layer.release());
  }
}
