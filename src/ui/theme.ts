import { css } from 'lit';

/** Each table colour, by day and by night. */
export const FELTS = {
  green: ['#1d5c48', '#12332b'],
  blue: ['#1f507e', '#142a42'],
  wine: ['#6d2739', '#381821'],
  slate: ['#46515e', '#1f242b'],
};

/** Buttons, icons and cards within sentences, for the table and the dialogs alike. */
export const controlStyles = css`
  * {
    box-sizing: border-box;
  }
  button {
    min-width: 44px;
    min-height: 44px;
    padding: 0;
    border: 1px solid transparent;
    border-radius: var(--kc-radius, 12px);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    -webkit-user-select: none;
    user-select: none;
  }
  button:active {
    background: var(--tint);
  }
  @media (hover: hover) {
    button:hover {
      box-shadow: inset 0 0 0 99px var(--tint);
    }
  }
  :focus-visible {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }
  [tabindex='-1']:focus-visible {
    outline: none;
  }
  .button {
    padding: 4px 14px;
    border-color: var(--line);
    font-weight: 600;
  }
  .button.main {
    border-color: transparent;
    background: linear-gradient(#fff4, #fff0 60%) var(--accent);
    box-shadow: 0 1px 3px #0005;
    color: var(--on-accent);
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .icon {
    display: block;
    flex: none;
    width: calc(var(--body) * 0.8 + 12px);
    height: calc(var(--body) * 0.8 + 12px);
    margin: 0 auto;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .chip {
    padding: 0 0.25em;
    border-radius: 0.25em;
    background: #fffdf7;
    box-shadow: 0 0 0 1px #0003;
    color: #1c2230;
    font-weight: 700;
    white-space: nowrap;
    forced-color-adjust: none;
  }
  .chip svg {
    width: 0.8em;
    height: 0.8em;
    margin: 0 0 -0.05em 0.08em;
  }
  .chip.red {
    color: #c4262e;
  }
  .chip.suit0 {
    color: var(--clubs);
  }
  .chip.suit1 {
    color: var(--diamonds);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
