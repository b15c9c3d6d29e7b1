import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { itemAt } from '../../core/arrays.ts';
import { STOCK, type Move } from '../../core/rules.ts';
import type { Scene, ScenePile } from '../../core/scene.ts';
import { CardLayer } from './card-layer.ts';
import { celebrate } from './celebrate.ts';
import { setChildren } from './children.ts';
import { StyledElement, afterPaint } from './element.ts';
import type { PileLayout } from './fans.ts';
import { boxStyle, type Point, type Size } from './geometry.ts';
import { Gestures } from './gestures.ts';
import type { KcPile, PileText } from './kc-pile.ts';
import type { Arrange, Layout } from './layout.ts';
import { canLift, liftedIds } from './lift.ts';
import { markCards, markOf, type Marks } from './marks.ts';
import { tableStyles } from './table-styles.ts';
import { arrangeWithTray } from './tray-layout.ts';
import { arrowStyles, drawArrows } from './arrow.ts';
import { drawSpread, spreadStyles } from './spread.ts';

export interface Look {
  readonly largePrint: boolean;
  readonly fourColour: boolean;
  readonly back: string;
  readonly leftHanded: boolean;
  readonly pickFirst: boolean;
}

/**
 * Draws a scene, and reports what the player wants. It knows no rules.
 *
 * @fires {CustomEvent<Intent>} kc-intent - A tap, a drop or a key asks for a move.
 * @fires {CustomEvent<Intent | null>} kc-pick - A pile was picked up, or (with no detail) put back.
 * @fires {CustomEvent<string>} kc-look - The player asks what lies in a pile.
 * @slot - Shown in place of the viewer's hand.
 * @csspart pile - Each place for cards.
 * @csspart card - Each card.
 */
export class KcTable extends StyledElement {
  static override styles = [tableStyles, arrowStyles, spreadStyles];

  /** The piles, and the moves that are legal. */
  @property({ attribute: false }) scene: Scene = { piles: [], moves: [] };
  /** When this changes, the cards are shown being dealt. */
  @property({ attribute: false }) dealId?: string;
  /** Gives each pile its words. */
  @property({ attribute: false }) describe = (pile: ScenePile): PileText => ({ label: pile.name });
  /** Where the uppermost cards of a pile can go, if that is more than the scene's moves. */
  @property({ attribute: false }) movesFrom?: (pile: string, count: number) => readonly Move[];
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

  private layout?: Layout;
  private dealt?: string;
  private hadFocus = false;
  private celebrating = false;
  /** Set by `sendCardsAhead`: the cards are already moving, and the rest is drawn after `painted`. */
  private ahead?: {
    readonly scene: Scene;
    readonly layout: Layout;
    readonly painted: Promise<void>;
  };
  /** By name. Each pile keeps its element, and with it the focus, as a hand grows and shrinks. */
  private piles = new Map<string, KcPile>();
  private readonly layer = new CardLayer();
  private readonly resizes = new ResizeObserver(() => this.measure());
  private readonly gestures = new Gestures(this, this.layer, {
    controls: () => this.controls,
    moves: (pile, count) => this.movesFrom?.(pile, count) ?? this.scene.moves,
    picksFirst: () => this.look?.pickFirst ?? false,
    redraw: () => this.requestUpdate(),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.gestures.cancel();
  }

  override focus(options?: FocusOptions): void {
    this.piles.get(this.gestures.state.focused)?.focus(options);
  }

  /** Acts on arrows, Enter, Space and Escape. Returns whether the key was used. */
  handleKey(event: KeyboardEvent): boolean {
    return this.gestures.handleKey(event);
  }

  /** Sets the cards off for a new scene at once. The rest of it is drawn when that has been painted. */
  sendCardsAhead(): Promise<void> | undefined {
    const { scene, size } = this;
    if (!size || !this.duration || this.celebrating || this.dealId !== this.dealt) return undefined;
    const layout = this.layOut(size);
    this.gestures.putDown();
    this.layer.sendAhead(layout.cards);
    const painted = afterPaint();
    this.ahead = { scene, layout, painted };
    return painted;
  }

  /** Shakes a pile's top card, for a move that was refused. */
  shake(name: string): void {
    const pile = this.find(name)?.pile;
    if (pile) this.layer.shake(liftedIds(pile));
  }

  /** Celebrates a scene, unless play has moved on from it. */
  async celebrate(scene: Scene): Promise<void> {
    await this.updateComplete;
    if (!this.layout || !this.size || scene !== this.scene) return;
    this.celebrating = true;
    await celebrate(this.layer, this.layout.cards, this.size, () => this.celebrating);
  }

  private layOut(size: Size): Layout {
    const { scene, line, nearSeat, look, arrange = arrangeWithTray } = this;
    return arrange(scene, size, { line, nearSeat, leftHanded: look?.leftHanded });
  }

  /** A hidden table keeps its last size. */
  private measure(): void {
    const { clientWidth: width, clientHeight: height, size } = this;
    if (width && height && (width !== size?.width || height !== size.height))
      this.size = { width, height };
  }

  private get controls(): PileLayout[] {
    const layout = this.ahead?.layout ?? this.layout;
    return layout?.piles.filter(({ pile }) => pile.place !== 'seat') ?? [];
  }

  private find(name: string): PileLayout | undefined {
    return this.layout?.piles.find(({ pile }) => pile.name === name);
  }

  protected override async scheduleUpdate(): Promise<void> {
    // The input that asked for this update may be about to send the cards ahead.
    await Promise.resolve();
    await this.ahead?.painted;
    void super.scheduleUpdate();
  }

  override willUpdate(changed: PropertyValues): void {
    const { ahead } = this;
    this.ahead = undefined;
    this.layer.duration = this.duration;
    // The observer would tell us a frame later, and the cards are wanted with the first paint.
    if (!this.size) this.measure();
    const reshaped = ['size', 'look', 'line'].some((name) => changed.has(name));
    if (!this.size || !(reshaped || changed.has('scene'))) return;
    // A drag that began after the cards were sent ahead already belongs to this scene.
    const moved = changed.has('scene') && ahead?.scene !== this.scene;
    if (moved || changed.has('look')) this.gestures.putDown();

    const before = this.controls;
    this.hadFocus = Boolean(this.shadowRoot?.activeElement);
    this.layout = ahead?.scene === this.scene && !reshaped ? ahead.layout : this.layOut(this.size);
    this.keepTabStop(before);
    this.placeCards(this.layout);
  }

  /** When the focused card leaves the hand, its neighbour is the natural place to go on from. */
  private keepTabStop(before: readonly PileLayout[]): void {
    const { gestures, controls } = this;
    const { focused } = gestures.state;
    if (this.find(focused)) return;
    const index = before.findIndex(({ pile }) => pile.name === focused);
    const next = itemAt(controls, Math.min(index, controls.length - 1))?.pile;
    gestures.set({ focused: next?.place === 'hand' ? next.name : STOCK });
    // Focusing forces a layout, which costs least before anything has moved.
    if (this.hadFocus) this.focus({ preventScroll: true });
  }

  private placeCards({ cards, cardWidth }: Layout): void {
    const stock = this.dealt === this.dealId ? undefined : cards.find(({ pile }) => pile === STOCK);
    this.dealt = this.dealId;
    const { largePrint = false, fourColour = false, back = 'lattice' } = this.look ?? {};
    for (const card of this.layer.elements) Object.assign(card, { largePrint, fourColour, back });
    if (this.celebrating) this.layer.stopAll();
    this.celebrating = false;
    this.layer.place(cards, cardWidth, stock);
  }

  override updated(changed: PropertyValues): void {
    const places = this.layout?.piles ?? [];
    const parent = this.renderRoot.querySelector('.piles');
    // A gesture changes no property and no words, and its frames have no time to spare for them.
    const reworded = changed.size > 0;
    this.piles = new Map(
      places.map((place) => [place.pile.name, this.updatePile(place, reworded)]),
    );
    if (parent) setChildren(parent, [...this.piles.values()]);
    for (const { pile } of places)
      markCards(pile, this.layer.elements, this.marks, this.gestures.lift);
    if (this.hadFocus && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
    this.hadFocus = false;
  }

  private createPile(name: string): KcPile {
    const element = document.createElement('kc-pile');
    element.setAttribute('part', 'pile');
    element.setAttribute('pile', name);
    element.addEventListener('focusin', () => this.gestures.set({ focused: name }));
    return element;
  }

  private updatePile(layout: PileLayout, reworded: boolean): KcPile {
    const { pile, top, extent, list, plate } = layout;
    const { marks, gestures } = this;
    const [{ wanted = [] }, { holds = [] }] = [marks, pile];
    const opened = gestures.state.spread === pile.name ? layout.opened : undefined;
    const tabs = opened?.tabs() ?? layout.tabs;
    const lifted = gestures.lift?.from === pile.name ? gestures.lift.count : 0;
    const fromTop = ({ x, y }: Point): Point => ({ x: x - top.x, y: y - top.y });
    const element = this.piles.get(pile.name) ?? this.createPile(pile.name);
    // Set on each pile, since a property that the cards inherited would restyle all their paths.
    const sizes = `--card-width:${this.layout?.cardWidth}px;--reach:${extent.y - top.y}px 0 0 ${extent.x - top.x}px`;
    element.classList.toggle('lifts', canLift(pile));
    element.classList.toggle('opened', opened !== undefined);
    if (reworded) element.text = this.describe(pile);
    return Object.assign(element, {
      mark: markOf(pile.name, marks, gestures.lift),
      box: boxStyle(top) + sizes,
      tabs: tabs?.map((tab, index) => ({
        ...tab,
        ...fromTop(tab),
        wanted: wanted.includes(tab.face ?? -1),
        lifted: tabs.length - index < lifted,
      })),
      opens: opened !== undefined || tabs?.some(({ face }) => face === undefined) === true,
      list: list && holds.length ? { ...list, ...fromTop(list), cards: holds, wanted } : undefined,
      plate,
      takes: pile.takes,
      empty: pile.cards.length === 0,
      tabbable: pile.name === gestures.state.focused,
      picked: lifted > 0,
    } satisfies Partial<KcPile>);
  }

  override render(): TemplateResult | undefined {
    if (!this.layout?.cards.length || !this.size) return undefined;
    const { grid, hand, well, piles, cardWidth } = this.layout;
    const { spread, lift } = this.gestures.state;
    const held = spread && this.find(spread);
    return html`
      ${grid && html`<div class="inlay" .style=${`${boxStyle(grid)}font-size:${cardWidth}px`}></div>`}
      ${well && html`<div class="well" .style=${boxStyle(well)}></div>`}
      ${hand && html`<div class="hand ${this.marks.onTurn ? 'on-turn' : ''}" .style=${boxStyle(hand)}><slot></slot></div>`}
      <div class="piles"></div>
      <div aria-hidden="true">
        ${this.layer.elements} ${lift ? undefined : drawArrows(piles, this.marks)}
        ${held && drawSpread(held, this.size, { ...this.look, wanted: this.marks.wanted })}
      </div>
    `;
  }
}
