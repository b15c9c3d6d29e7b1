import { DECK_SIZE } from '../engine/cards.ts';
import { centreOf, type Box, type Point } from './geometry.ts';
import type { KcCard } from './kc-card.ts';
import type { Placement } from './layout.ts';

/** Cards have one width in CSS and are scaled, so that no change of size needs a new layout. */
export const BASE_WIDTH = 100;
const IN_FLIGHT_Z = 100;
const HELD_Z = 400;
const HELD_SCALE = 1.07;
const EDGE_ON = ' scale(0.02, 1)';
const EASING = 'cubic-bezier(0.2, 0.8, 0.25, 1)';
/** As shares of one move's duration. */
const DEAL_STAGGER = 0.28;
const WHOLE_DEAL = 2.6;

export function transformFor(
  card: Box,
  { x: dx, y: dy }: Point = { x: 0, y: 0 },
  scale = 1,
): string {
  const { x, y } = centreOf(card);
  return `translate(${x + dx}px, ${y + dy}px) scale(${(scale * card.width) / BASE_WIDTH})`;
}

/**
 * The 52 cards. Dealing, moving, undoing and dropping are all one thing here: each card is given
 * its place at once, and is then shown travelling there from wherever it appeared to be.
 */
export class CardLayer {
  readonly elements: KcCard[] = Array.from({ length: DECK_SIZE }, () => {
    const card = document.createElement('kc-card');
    card.part.add('card');
    return card;
  });
  /** Of one move, in milliseconds. */
  duration = 0;
  private placements: readonly Placement[] = [];
  private readonly held = new Set<number>();
  private readonly motions = new Map<number, Animation[]>();

  /** `dealtFrom` starts the cards from that box, one after another. */
  place(placements: readonly Placement[], dealtFrom?: Placement): void {
    const before = this.placements;
    this.placements = placements;
    const changed = placements.flatMap((to, id) => {
      const from = before.at(id);
      const moved = !from || transformFor(from) !== transformFor(to) || from.face !== to.face;
      const travels = moved || this.held.has(id) || dealtFrom !== undefined;
      // Every read comes before any write, so that styles are worked out once.
      return travels ? [{ id, from, to, start: this.appearance(id) }] : [];
    });
    this.held.clear();
    for (const [id, { face, z, buried }] of placements.entries()) {
      const card = this.elements[id];
      card.card = face;
      card.style.zIndex = String(z);
      card.classList.toggle('buried', buried);
    }
    const dealt = changed.filter(({ to }) => to.pile !== dealtFrom?.pile);
    const stagger = this.duration * Math.min(DEAL_STAGGER, WHOLE_DEAL / dealt.length);
    for (const change of changed) {
      const { id, from, to, start } = change;
      const card = this.elements[id];
      const wasHeld = card.classList.contains('held');
      this.stop(id);
      card.classList.remove('held');
      card.style.transform = transformFor(to);
      if (dealtFrom) {
        const turn = dealt.indexOf(change);
        if (turn >= 0)
          this.travel(id, `${transformFor(dealtFrom)} scale(0, 1)`, true, turn * stagger);
      } else if (from) {
        const flips = from.face !== to.face;
        this.travel(id, flips ? start + EDGE_ON : start, wasHeld || from.pile !== to.pile);
      }
    }
    this.uncover(before);
  }

  /** Holds cards at an offset from their places, until the next `place`. */
  hold(ids: readonly number[], offset: Point): void {
    for (const [index, id] of ids.entries()) {
      const card = this.elements[id];
      if (!this.held.has(id)) {
        this.held.add(id);
        this.stop(id);
        card.classList.add('held');
        card.style.zIndex = String(HELD_Z + index);
      }
      card.style.transform = transformFor(this.placements[id], offset, HELD_SCALE);
    }
  }

  release(): void {
    if (this.held.size) this.place(this.placements);
  }

  /** Runs any animation on a card, until it ends or the card next moves. */
  animate(id: number, keyframes: Keyframe[], options: KeyframeAnimationOptions): void {
    if (!this.duration) return;
    const animation = this.elements[id].animate(keyframes, { fill: 'backwards', ...options });
    const running = this.motions.get(id)?.filter(({ playState }) => playState === 'running') ?? [];
    this.motions.set(id, [...running, animation]);
  }

  stopAll(): void {
    for (const id of this.motions.keys()) this.stop(id);
  }

  private travel(id: number, start: string, lifted: boolean, delay = 0): void {
    const { z, buried } = this.placements[id];
    if (buried && !lifted) return;
    const timing = { duration: this.duration, delay };
    this.animate(id, [{ transform: start, offset: 0 }], { ...timing, easing: EASING });
    // Apart from the transform, which can then run off the main thread.
    if (lifted) this.keep(id, { zIndex: IN_FLIGHT_Z + z, visibility: 'visible' }, timing);
  }

  /** A card that has just been covered stays drawn until its cover has landed. */
  private uncover(before: readonly Placement[]): void {
    for (const [id, { buried, face }] of this.placements.entries()) {
      if (buried && before.at(id)?.buried === false && before[id].face === face) {
        this.keep(id, { visibility: 'visible' }, { duration: this.duration });
      }
    }
  }

  private keep(id: number, style: Keyframe, timing: KeyframeAnimationOptions): void {
    this.animate(id, [style, style], timing);
  }

  private appearance(id: number): string {
    const card = this.elements[id];
    const moving = this.motions.get(id)?.some(({ playState }) => playState === 'running');
    return (moving ? getComputedStyle(card) : card.style).transform;
  }

  private stop(id: number): void {
    for (const animation of this.motions.get(id) ?? []) animation.cancel();
    this.motions.delete(id);
  }
}
