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
  /* The colour lies behind the index, which is the part of a card that shows in a fan. */
  kc-card[wanted] {
    background-image: linear-gradient(135deg, var(--wanted) 32%, #ffdf8500 32.5%);
  }
  [mark] {
    --mark: var(--accent);
    --marked: #fbefd0;
  }
  [mark='target'],
  [mark='over'],
  [mark='playable'] {
    --mark: var(--kc-target, #6fe3ff);
    --marked: #e0f7fa;
  }
  [mark='mistake'] {
    --mark: #ff7a70;
    --marked: #ffe0da;
  }
  kc-card[mark] {
    /* In a fan, a ring alone would seem to take in the cards that overlap this one. */
    background-color: var(--marked);
    box-shadow:
      0 0 0 1.5px #0009,
      0 0 0 5px var(--mark),
      0 0 12px 4px var(--mark);
  }
  kc-card[mark='over'] {
    box-shadow: 0 0 0 8px var(--mark);
  }
  kc-card[mark='recent'] {
    background-color: var(--kc-card-face, #fffdf7);
  }
  kc-card[mark='recent'],
  kc-card[mark='playable'] {
    box-shadow: 0 0 0 3px var(--mark);
  }
  kc-card.held {
    box-shadow: 0 10px 18px #0006;
  }
`;
