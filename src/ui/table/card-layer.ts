import { itemAt } from '../../core/arrays.ts';
import { DECK_SIZE } from '../../core/cards.ts';
import { CARD_HEIGHT, centreOf, type Point } from './geometry.ts';
import type { KcCard } from '../cards/kc-card.ts';
import type { CardBox } from './fans.ts';
import type { Placement } from './layout.ts';

const IN_FLIGHT_Z = 100;
const HELD_Z = 400;
const HELD_SCALE = 1.07;
/** In card widths. A shorter move is not animated: nobody would see it, and animations cost time. */
const LEAST_TRAVEL = 0.15;
/** In card widths: enough to show each card's rank and suit. */
const RUN_STEP = 0.32;
/** What a card must be sent off again for, if it changes. */
const LOOKS = ['x', 'y', 'width', 'turn', 'face'] as const;
const SHAKE_MS = 280;
const EDGE_ON = ' scale(0.02, 1)';
const EASING = 'cubic-bezier(0.2, 0.8, 0.25, 1)';
/** As shares of one move's duration. */
const DEAL_STAGGER = 0.28;
const WHOLE_DEAL = 2.6;

/**
 * The 52 cards. Dealing, moving, undoing and dropping are all one thing here: each card is given
 * its place at once, and is then shown travelling there from wherever it appeared to be.
 */
export class CardLayer {
  readonly elements: KcCard[] = Array.from({ length: DECK_SIZE }, () => {
    const card = document.createElement('kc-card');
    card.part.add('card');
    card.buried = true;
    return card;
  });
  /** Of one move, in milliseconds. */
  duration = 0;
  /** Of a card in play, in pixels. Smaller cards are scaled down from it. */
  width = 0;
  private placements: readonly Placement[] = [];
  private readonly held = new Set<number>();
  /** Kept up to date by events, since asking an animation for its state recalculates styles. */
  private readonly motions = new Map<number, Set<Animation>>();

  /** `dealtFrom` starts the cards from that box, one after another. */
  place(placements: readonly Placement[], width = this.width, dealtFrom?: Placement): void {
    this.send(placements, width, dealtFrom);
    for (const [id, { face }] of placements.entries()) this.elements[id].card = face;
    this.settle();
  }

  /** Sets off only the cards that change pile, at their present size. `place` does the rest. */
  sendAhead(placements: readonly Placement[]): void {
    const leaving = this.placements.map((from, id) =>
      from.pile === placements[id].pile ? from : placements[id],
    );
    this.send(leaving, this.width);
  }

  /**
   * The part of `place` that moves the cards. A card that turns over starts edge on, so its new
   * face can be drawn a frame later.
   */
  private send(placements: readonly Placement[], width: number, dealtFrom?: Placement): void {
    const before = this.placements;
    const rescale = width === this.width ? '' : ` scale(${this.width / width})`;
    this.width = width;
    this.placements = placements;
    const changed = placements.flatMap((to, id) => {
      const from = itemAt(before, id);
      const moved = !from || LOOKS.some((field) => from[field] !== to[field]);
      const travels = moved || rescale || this.held.has(id) || dealtFrom;
      // Every read comes before any write, so that styles are worked out once.
      return travels
        ? [{ id, from, to, start: dealtFrom ? '' : this.appearance(id) + rescale }]
        : [];
    });
    const dealt = changed.filter(({ to }) => to.pile !== dealtFrom?.pile);
    const stagger = this.duration * Math.min(DEAL_STAGGER, WHOLE_DEAL / dealt.length);
    for (const change of changed) {
      const { id, from, to, start } = change;
      const card = this.elements[id];
      const wasHeld = this.held.delete(id);
      const wasMoving = this.motions.has(id);
      this.stop(id);
      card.classList.remove('held');
      card.style.width = `${width}px`;
      card.style.transform = this.transformFor(to);
      if (dealtFrom) {
        const turn = dealt.indexOf(change);
        if (turn >= 0)
          this.travel(id, `${this.transformFor(dealtFrom)} scale(0, 1)`, true, turn * stagger);
      } else if (from) {
        const flips = from.face !== to.face;
        const lifted = wasHeld || from.pile !== to.pile;
        const far = Math.hypot(to.x - from.x, to.y - from.y) > LEAST_TRAVEL * width;
        if (flips || lifted || far || wasMoving)
          this.travel(id, flips ? start + EDGE_ON : start, lifted);
      }
    }
  }

  /** Holds cards at an offset from their places, each `step` below the last, until the next `place`. */
  hold(ids: readonly number[], offset: Point, step = 0): void {
    for (const [index, id] of ids.entries()) {
      const card = this.elements[id];
      if (!this.held.has(id)) {
        this.held.add(id);
        this.stop(id);
        card.classList.add('held');
        this.stack(id, HELD_Z + index);
      }
      card.style.transform = this.transformFor(
        this.placements[id],
        { x: offset.x, y: offset.y + index * step },
        HELD_SCALE,
      );
    }
  }

  /** Holds the cards of a run fanned downwards, and draws the one that they have `uncovered`. */
  holdRun(ids: readonly number[], offset: Point, uncovered?: number): void {
    this.hold(ids, offset, RUN_STEP * this.width);
    if (uncovered !== undefined) this.elements[uncovered].buried = false;
  }

  release(): void {
    if (this.held.size) this.place(this.placements);
  }

  /** Runs an animation on a card, until it ends or the card next moves. `z` is its z-index meanwhile. */
  animate(
    id: number,
    keyframes: Keyframe[] | PropertyIndexedKeyframes,
    timing: KeyframeAnimationOptions,
    z = this.placements[id].z,
  ): void {
    if (!this.duration) return;
    const animation = this.elements[id].animate(keyframes, { fill: 'backwards', ...timing });
    const running = this.motions.get(id) ?? new Set();
    this.motions.set(id, running.add(animation));
    this.stack(id, z);
    animation.onfinish = () => {
      running.delete(animation);
      if (running.size || this.motions.get(id) !== running) return;
      this.motions.delete(id);
      this.rest(id);
      if (!this.motions.size) this.settle();
    };
  }

  /** Shakes cards where they lie. */
  shake(ids: readonly number[]): void {
    for (const id of ids) {
      const transform = [0, -5, 5, -3, 0].map((x) =>
        this.transformFor(this.placements[id], { x, y: 0 }),
      );
      this.animate(id, { transform }, { duration: SHAKE_MS });
    }
  }

  stopAll(): void {
    for (const id of this.motions.keys()) this.stop(id);
  }

  /** Puts a card's middle at a point, on whole pixels so that it stays sharp. */
  shift({ x, y }: Point): string {
    const { width } = this;
    return `translate(${Math.round(x - width / 2)}px, ${Math.round(y - (width * CARD_HEIGHT) / 2)}px)`;
  }

  private transformFor(card: CardBox, offset: Point = { x: 0, y: 0 }, scale = 1): string {
    const { x, y } = centreOf(card);
    const shift = this.shift({ x: x + offset.x, y: y + offset.y });
    return `${shift} rotate(${card.turn ?? 0}deg) scale(${(scale * card.width) / this.width})`;
  }

  private travel(id: number, start: string, lifted: boolean, delay = 0): void {
    const { z, buried } = this.placements[id];
    if (buried && !lifted) return;
    const timing = { duration: this.duration, delay, easing: EASING };
    // Both ends are given, since otherwise the browser would animate on the main thread.
    const transform = [start, this.transformFor(this.placements[id])];
    this.animate(id, { transform }, timing, lifted ? IN_FLIGHT_Z + z : z);
  }

  private settle(): void {
    for (const id of this.placements.keys()) this.rest(id);
  }

  private rest(id: number): void {
    if (this.motions.has(id) || this.held.has(id)) return;
    const { z, buried } = this.placements[id];
    const card = this.elements[id];
    // A card that has just been covered stays drawn until its cover has landed.
    const waits = this.motions.size > 0;
    this.stack(id, z, buried && (card.buried || !waits));
  }

  private stack(id: number, z: number, buried = false): void {
    const card = this.elements[id];
    card.style.zIndex = String(z);
    card.buried = buried;
  }

  private appearance(id: number): string {
    const card = this.elements[id];
    return (this.motions.has(id) ? getComputedStyle(card) : card.style).transform;
  }

  private stop(id: number): void {
    for (const animation of this.motions.get(id) ?? []) animation.cancel();
    this.motions.delete(id);
  }
}
