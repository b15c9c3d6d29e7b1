import { css } from 'lit';

export const reviewStyles = css`
  :host {
    --fall: #d0362e;
  }
  .caption {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 8px;
    min-height: 1.4em;
    color: var(--soft);
    font-size: var(--tiny);
    line-height: 1.2;
  }
  progress {
    flex: 1;
    width: 0;
    accent-color: var(--ink);
  }
  .stepper {
    display: flex;
    align-items: center;
    margin: 0 -10px;
  }
  .stepper .button {
    padding: 0;
    border-color: transparent;
  }
  .graph {
    position: relative;
    flex: 1;
    height: 92px;
  }
  :host([low]) .graph {
    height: 56px;
  }
  .plot {
    position: absolute;
    inset: 8px;
    border-bottom: 1px solid var(--line);
    forced-color-adjust: none;
  }
  .plot svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linejoin: round;
  }
  .plot svg * {
    vector-effect: non-scaling-stroke;
  }
  polygon {
    fill: var(--win);
    opacity: 0.25;
  }
  polyline {
    stroke: var(--win);
    stroke-width: 1.5;
  }
  .fall {
    stroke: var(--fall);
    stroke-width: 3;
  }
  .cursor {
    stroke: var(--ink);
    stroke-dasharray: 2 2;
  }
  .plot b {
    position: absolute;
    transform: translate(-50%, -50%);
  }
  .pin {
    width: 16px;
    border-radius: 50%;
    background: var(--fall);
    color: #fff;
    font-size: 11px;
    line-height: 16px;
    text-align: center;
  }
  .plot .last {
    width: 9px;
    height: 9px;
    background: var(--ink);
    transform: translate(-50%, -50%) rotate(45deg);
  }
  .chosen {
    z-index: 1;
    box-shadow:
      0 0 0 2px var(--paper),
      0 0 0 3.5px var(--ink);
  }
  /* The slider lies unseen over the graph, which shows where it stands. */
  input {
    position: absolute;
    inset: 0;
    z-index: 2;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    background: none;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    opacity: 0;
  }
  input::-moz-range-thumb {
    opacity: 0;
  }
  :host .says {
    min-height: 8.8em;
  }
  :host([low]) .says {
    min-height: 6.9em;
  }
  .says b {
    display: block;
    font: 700 var(--body) / 1.4 var(--display);
  }
  .says small {
    margin-top: 2px;
  }
  .says button {
    min-height: 24px;
    padding: 0;
    border: 0;
    font: inherit;
    text-decoration: underline;
  }
  /* A long reason on a small screen scrolls under them. */
  :host .buttons {
    position: sticky;
    z-index: 3;
    bottom: 0;
    margin-block: 0 -8px;
    padding-block: 4px 8px;
    background: var(--paper);
  }
  .buttons > [aria-label] {
    flex: none;
  }
`;
