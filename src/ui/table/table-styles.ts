import { css } from 'lit';

export const tableStyles = css`
  :host {
    display: block;
    position: relative;
    contain: size layout style;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    --wanted: #ffdf85;
  }
  /* A lighter cloth under the grid. Its font size is a card's width. */
  .inlay {
    position: absolute;
    margin: -0.12em -0.06em;
    padding: 0.12em 0.06em;
    border-radius: 0.24em;
    background: #ffffff0e;
    box-shadow:
      inset 0 0 0.3em #0003,
      0 0 0 1px #e9bb5530;
  }
  .well {
    position: absolute;
    border-radius: 6px;
    background: #00000014;
  }
  .hand {
    position: absolute;
    display: grid;
    grid: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .hand.on-turn::before {
    content: '';
    position: absolute;
    inset: -14% 0;
    background: radial-gradient(closest-side, var(--accent), #e9bb5500);
    opacity: 0.55;
    pointer-events: none;
  }
  .piles {
    display: contents;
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
  /* Blue says "you can play this", white "this has changed", and gold paper "a corner needs this". */
  [mark] {
    --mark: var(--kc-target, #6fe3ff);
  }
  [mark='recent'] {
    --mark: #fff;
  }
  [mark='mistake'] {
    --mark: #ff7a70;
  }
  kc-card[mark] {
    box-shadow:
      0 0 0 1.5px #0009,
      0 0 0 4.5px var(--mark);
  }
  kc-card[mark='over'] {
    box-shadow:
      0 0 0 1.5px #0009,
      0 0 0 8px var(--mark);
  }
  kc-card[mark='recent'] {
    box-shadow:
      0 0 0 2px #000a,
      0 0 0 4px var(--mark);
  }
  /* In a hand, a ring alone would seem to take in the cards that overlap this one. */
  kc-card[mark='playable'],
  kc-card[mark='hint'],
  kc-card[mark='lifted'] {
    background-color: #e0f7fa;
  }
  kc-card[wanted] {
    background-color: var(--wanted);
  }
  kc-card.held {
    box-shadow: 0 10px 18px #0006;
  }
`;
