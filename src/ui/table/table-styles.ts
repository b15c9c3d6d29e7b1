import { css } from 'lit';

export const tableStyles = css`
  :host {
    display: block;
    position: relative;
    contain: size layout style;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  kc-pile {
    touch-action: manipulation;
  }
  kc-pile.lifts {
    cursor: grab;
    touch-action: none;
  }
  kc-card {
    position: absolute;
    left: 0;
    top: 0;
    contain: strict;
    /* A layer each, or every move would repaint the cards and the felt around it. */
    will-change: transform;
    box-shadow: 0 1px 3px #0005;
    pointer-events: none;
  }
  kc-card[buried] {
    visibility: hidden;
  }
  [mark] {
    --mark: var(--accent);
  }
  [mark='target'],
  [mark='over'],
  [mark='playable'] {
    --mark: var(--kc-target, #6fe3ff);
  }
  [mark='mistake'] {
    --mark: #ff7a70;
  }
  kc-card[mark] {
    /* In a fan, a ring alone would seem to take in the cards that overlap this one. */
    background: color-mix(in srgb, var(--mark) 28%, var(--kc-card-face, #fffdf7));
    box-shadow:
      0 0 0 1.5px #0009,
      0 0 0 5px var(--mark),
      0 0 12px 4px var(--mark);
  }
  kc-card[mark='over'] {
    box-shadow: 0 0 0 8px var(--mark);
  }
  kc-card[mark='recent'],
  kc-card[mark='playable'] {
    box-shadow: 0 0 0 3px var(--mark);
  }
  kc-card.held {
    box-shadow: 0 10px 18px #0006;
  }
  .arrows {
    position: absolute;
    z-index: 350;
    overflow: visible;
    pointer-events: none;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .arrows path {
    stroke: #1c2230;
    stroke-width: 8;
  }
  .arrows path[mark] {
    stroke: var(--mark);
    stroke-width: 4.5;
  }
  .arrows [mark='mistake'] {
    stroke-dasharray: 2 9;
  }
`;
