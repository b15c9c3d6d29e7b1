import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { property, state } from 'lit/decorators.js';
import { itemAt } from '../../core/arrays.ts';
import { STOCK } from '../../core/rules.ts';
import type { Scene, ScenePile } from '../../core/scene.ts';
import { StyledElement } from './element.ts';
import { CardLayer } from './card-layer.ts';
import { facesOf, type PileLayout } from './fans.ts';
import { boxStyle, neighbour, type Point, type Size } from './geometry.ts';
import type { Overlay } from './kc-overlay.ts';
import type { KcPile, PileText } from './kc-pile.ts';
import { arrangeWithTray, type Arrange, type Layout } from './layout.ts';
import { canLift, dropTarget, liftedIds, type Lift } from './lift.ts';
import { markCards, markOf, type Marks } from './marks.ts';
import { RepeatGuard } from './pointer.ts';
import { Press } from './press.ts';
import { tableStyles, wantedStyles } from './table-styles.ts';

/** What the player wants: to move from a pile, to a chosen place or else to the best one. */
export interface Intent {
  readonly from: string;
  readonly to?: string;
}

export type { Marks };

export interface Look {
  readonly largePrint: boolean;
  readonly fourColour: boolean;
  readonly back: string;
  readonly leftHanded: boolean;
  readonly pickFirst: boolean;
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * Draws a scene, and reports what the player wants. It knows no rules.
 *
 * @fires {CustomEvent<Intent>} kc-intent - A tap, a drop or a key asks for a move.
 * @fires {CustomEvent<string | null>} kc-pick - A pile was picked up, or (with no detail) put back.
 * @fires {CustomEvent<string>} kc-look - The player asks what lies in a pile.
 * @slot - Shown in place of the viewer's hand.
 * @csspart pile - Each place for cards.
 * @csspart card - Each card.
 */
export class KcTable extends StyledElement {
  static override styles = [tableStyles, wantedStyles];

  /** The piles, and the moves that are legal. */
  @property({ attribute: false }) scene: Scene = { piles: [], moves: [] };
  /** When this changes, the cards are shown being dealt. */
  @property({ attribute: false }) dealId?: string;
  /** Gives each pile its words. */
  @property({ attribute: false }) describe = (pile: ScenePile): PileText => ({ label: pile.name });
  /** The piles and moves to point out. */
  @property({ attribute: false }) marks: Marks = {};
  /** The player's settings for the table. */
  @property({ attribute: false }) look?: Look;
  /** How long a card takes to move, in milliseconds. */
  @property({ type: Number }) duration = 0;

  /** How to lay the scene out, if not as a grid and a tray. */
  @property({ attribute: false }) arrange?: Arrange;
  /** The name of the seat nearest to the screen. */
  @property({ attribute: false }) nearSeat?: string;
  /** The height of a line of small text, in pixels. */
  @property({ attribute: false }) line?: number;

  @state() private size?: Size;
  @state() private focused = STOCK;
  /** The pile picked up or being dragged. */
  @state() private lifted?: string;
  /** The pile that a drop would go to. */
  @state() private over?: string;

  /** The pile that is spread out, while it is held. */
  @state() private spread?: string;

  private layout?: Layout;
  private dealt?: string;
  private hadFocus = false;
  private celebrating = false;
  private leading?: Promise<unknown>;
  private readonly layer = new CardLayer();
  private readonly taps = new RepeatGuard();
  private readonly resizes = new ResizeObserver(() => this.measure());
  private readonly press = new Press(this, {
    tap: (pile, event) => this.onTap(this.find(pile)?.pile, event),
    hold: (name) => {
      const pile = this.find(name)?.pile;
      this.spread = pile && facesOf(pile).length > 1 ? name : undefined;
      return this.spread !== undefined;
    },
    lift: (name) => {
      const pile = this.find(name)?.pile;
      if (!pile || !canLift(pile)) return false;
      this.pickedBefore = this.lifted;
      this.pick(undefined);
      this.lifted = name;
      return true;
    },
    move: (offset, pointer) => this.dragTo(offset, pointer),
    drop: (release, slipped) => {
      const { lifted: from, over: to } = this;
      this.lifted = this.over = undefined;
      if (release && from && slipped && !to) {
        this.lifted = this.pickedBefore;
        this.onTap(this.find(from)?.pile, release);
      } else if (release && from && (to ?? from === STOCK)) {
        this.ask(from === STOCK ? { from } : { from, to });
      }
      // A moment later, so that a card that was played flies on from where it was dropped.
      requestAnimationFrame(() => this.press.dragging || this.layer.release());
    },
  });
  /** What was picked up when a drag began, in case that turns out to be a tap. */
  private pickedBefore?: string;

  constructor() {
    super();
    this.addEventListener('pointerdown', (event) => {
      this.taps.notePointer(event);
      this.press.down(event, this.pileAt(event)?.name);
    });
    this.addEventListener('click', (event) => {
      if (!event.detail || !this.press.answered(event)) this.onTap(this.pileAt(event), event);
    });
    this.addEventListener('contextmenu', (event) => {
      const pile = this.pileAt(event);
      if (pile) event.preventDefault();
      // A long press raises this too, and may be the slow start of a drag.
      if (pile && event.button === 2) this.tell('kc-look', pile.name);
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.press.cancel();
  }

  override focus(options?: FocusOptions): void {
    this.pileElement(this.focused)?.focus(options);
  }

  /** Acts on arrows, Enter, Space and Escape. Returns whether the key was used. */
  handleKey({ key, repeat: heldDown }: KeyboardEvent): boolean {
    const current = this.find(this.focused);
    if (!current) return false;
    const direction = ARROWS[key];
    if (key === 'Escape' && this.lifted) this.pick(undefined);
    else if (direction)
      this.focused = (neighbour(this.controls, current, direction) ?? current).pile.name;
    else if (key !== 'Enter' && key !== ' ') return false;
    // The first press only shows where the focus is, so that no unseen pile is played.
    else if (!heldDown && this.shadowRoot?.activeElement) this.tap(current.pile, key === ' ');
    this.focus();
    return true;
  }

  /** Sends the cards towards a scene that is about to be set. All else waits until `painted`. */
  lead(scene: Scene, marks: Marks, painted: Promise<unknown>): void {
    if (!this.size || this.celebrating) return;
    // If the cards change size, they are scaled for now and drawn anew later.
    this.layer.send(this.layOut(scene, this.size, marks).cards, this.layer.width);
    this.leading = painted.then(() => (this.leading = undefined));
  }

  /** Shakes a pile's top card, for a move that was refused. */
  shake(name: string): void {
    const pile = this.find(name)?.pile;
    if (pile) this.layer.shake(liftedIds(pile));
  }

  /** Celebrates a scene, unless play has moved on from it. */
  async celebrate(scene: Scene): Promise<void> {
    const { celebrate } = await import('./celebrate.ts');
    await this.updateComplete;
    if (!this.layout || !this.size || scene !== this.scene) return;
    this.celebrating = true;
    await celebrate(this.layer, this.layout.cards, this.size, () => this.celebrating);
  }

  private layOut(scene: Scene, size: Size, { wanted }: Marks): Layout {
    const { line, nearSeat, look, arrange = arrangeWithTray } = this;
    return arrange(scene, size, { line, nearSeat, wanted, leftHanded: look?.leftHanded });
  }

  /** A hidden table keeps its last size. */
  private measure(): void {
    const { clientWidth: width, clientHeight: height, size } = this;
    if (width && height && (width !== size?.width || height !== size.height))
      this.size = { width, height };
  }

  private get controls(): PileLayout[] {
    return this.layout?.piles.filter(({ pile }) => pile.place !== 'seat') ?? [];
  }

  private find(name: string | undefined): PileLayout | undefined {
    return this.layout?.piles.find(({ pile }) => pile.name === name);
  }

  private pileElement(name: string): KcPile | undefined {
    return [...this.renderRoot.querySelectorAll('kc-pile')].find(({ pile }) => pile === name);
  }

  private pileAt(event: Event): ScenePile | undefined {
    const element = event.composedPath().find((node) => (node as Element).localName === 'kc-pile');
    return this.controls.find(({ pile }) => pile.name === (element as KcPile | undefined)?.pile)
      ?.pile;
  }

  private tell(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  private ask(intent: Intent): void {
    this.tell('kc-intent', intent);
  }

  private onTap(pile: ScenePile | undefined, event: MouseEvent): void {
    if (!pile) return this.pick(undefined);
    // People turn the stock as fast as they can tap.
    const turnsStock = pile.place === 'tray' && pile.name === STOCK;
    if (!turnsStock && this.taps.isRepeat(event)) return;
    this.focused = pile.name;
    this.tap(pile, false);
  }

  private tap(pile: ScenePile, choose: boolean): void {
    const { lifted } = this;
    if (lifted === pile.name) return this.pick(undefined);
    const isSource = pile.name !== STOCK && canLift(pile);
    if (lifted && typeof pile.place === 'number' && pile.name !== STOCK) {
      this.lifted = undefined;
      this.ask({ from: lifted, to: pile.name });
    } else if (isSource && (choose || lifted || this.look?.pickFirst)) {
      this.pick(pile.name);
    } else {
      this.lifted = undefined;
      this.ask({ from: pile.name });
    }
  }

  private pick(name: string | undefined): void {
    if (name === this.lifted) return;
    this.lifted = name;
    this.tell('kc-pick', name);
  }

  private get lift(): Lift | undefined {
    const { lifted: from, over } = this;
    return from === undefined ? undefined : { from, over, moves: this.scene.moves };
  }

  private dragTo(offset: Point, pointer: Point): void {
    const source = this.find(this.lifted);
    if (!source) return;
    this.layer.hold(liftedIds(source.pile), offset);
    this.over = dropTarget(source, this.controls, this.scene.moves, offset, pointer);
  }

  protected override async scheduleUpdate(): Promise<void> {
    // The input that changed this table's state may be about to give it a lead.
    await Promise.resolve();
    await this.leading;
    void super.scheduleUpdate();
  }

  override willUpdate(changed: PropertyValues): void {
    this.layer.duration = this.duration;
    // The observer would tell us a frame later, and the cards are wanted with the first paint.
    if (!this.size) this.measure();
    if (!this.size || !['scene', 'size', 'look', 'line'].some((name) => changed.has(name))) return;
    if (changed.has('scene') || changed.has('look')) {
      this.press.putDown();
      this.lifted = undefined;
    }

    const before = this.controls;
    this.hadFocus = Boolean(this.shadowRoot?.activeElement);
    this.layout = this.layOut(this.scene, this.size, this.marks);
    if (!this.find(this.focused)) {
      // The focused card has left the hand: its neighbour is the natural place to go on from.
      const index = before.findIndex(({ pile }) => pile.name === this.focused);
      const heir = itemAt(this.controls, Math.min(index, this.controls.length - 1))?.pile;
      this.focused = heir?.place === 'hand' ? heir.name : STOCK;
      // Focusing forces a layout, which costs least before anything has moved.
      if (this.hadFocus) this.focus({ preventScroll: true });
    }
    const { cards, cardWidth } = this.layout;
    const fresh = this.dealt !== this.dealId;
    this.dealt = this.dealId;

    const { largePrint = false, fourColour = false, back = 'lattice' } = this.look ?? {};
    for (const card of this.layer.elements) Object.assign(card, { largePrint, fourColour, back });
    if (this.celebrating) this.layer.stopAll();
    this.celebrating = false;
    this.layer.place(
      cards,
      cardWidth,
      fresh ? cards.find(({ pile }) => pile === STOCK) : undefined,
    );
  }

  override updated(): void {
    for (const { pile } of this.layout?.piles ?? []) {
      markCards(pile, this.layer.elements, this.marks, this.lift);
    }
    if (this.hadFocus && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
    this.hadFocus = false;
  }

  private renderPile({ pile, top, extent, tabs, plate }: PileLayout): TemplateResult {
    const ownTabs = tabs?.map((tab) => ({
      ...tab,
      x: tab.x - top.x,
      y: tab.y - top.y,
      wanted: this.marks.wanted?.includes(tab.face),
    }));
    // Set on each pile, since a property that the cards inherited would restyle all their paths.
    const sizes = `--card-width:${this.layout?.cardWidth}px;--reach:${extent.y - top.y}px 0 0 ${extent.x - top.x}px`;
    return html`<kc-pile
      part="pile"
      pile=${pile.name}
      class=${canLift(pile) ? 'lifts' : ''}
      mark=${markOf(pile.name, this.marks, this.lift) ?? nothing}
      .style=${boxStyle(top) + sizes}
      .text=${this.describe(pile)}
      .tabs=${ownTabs}
      .plate=${plate}
      .takes=${pile.takes}
      .empty=${pile.cards.length === 0}
      .tabbable=${pile.name === this.focused}
      .picked=${pile.name === this.lifted}
      @focusin=${() => (this.focused = pile.name)}
    ></kc-pile>`;
  }

  private renderOverlay({ piles }: Layout, size: Size): TemplateResult | undefined {
    const { look, marks, spread, lifted } = this;
    if (lifted && !spread) return undefined;
    if (!(spread ?? marks.hint ?? marks.mistake)) return undefined;
    import('./kc-overlay.ts').catch(console.warn);
    const shown = { ...look, ...marks, piles, size, spread } satisfies Overlay;
    return html`<kc-overlay .shown=${shown}></kc-overlay>`;
  }

  override render(): TemplateResult | undefined {
    if (!this.layout?.cards.length || !this.size) return undefined;
    const { grid, hand, cardWidth } = this.layout;
    return html`
      <div class="inlay" .style=${`${boxStyle(grid)}font-size:${cardWidth}px`}></div>
      ${hand && html`<div class="hand ${this.marks.onTurn ? 'on-turn' : ''}" .style=${boxStyle(hand)}><slot></slot></div>`}
      ${repeat(
        this.layout.piles,
        ({ pile }) => pile.name,
        (place) => this.renderPile(place),
      )}
      <div aria-hidden="true">
        ${this.layer.elements} ${this.renderOverlay(this.layout, this.size)}
      </div>
    `;
  }
}
