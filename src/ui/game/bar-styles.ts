import { css } from 'lit';

/** The bar under the table, and its message. */
export const barStyles = css`
  /* Its height is fixed, since growing would move the cards. */
  .bar {
    --bar: max(52px, var(--body) * 3.9);
    z-index: 1;
    grid-area: bar;
    display: flex;
    align-items: center;
    gap: 4px;
    height: var(--bar);
    padding: 0 var(--space);
    background: var(--rail);
  }
  :not(.sideways) > .game > .silent {
    background: none;
  }
  /* The one cue that every phone has: an iPhone cannot vibrate, and sound may be off. */
  .urgent {
    box-shadow: inset 0 0 0 3px var(--accent);
  }
  @media (prefers-reduced-motion: no-preference) {
    .urgent {
      animation: call 0.7s 3;
    }
  }
  @keyframes call {
    50% {
      background: #e9bb5580;
    }
  }
  .left .bar {
    flex-direction: row-reverse;
  }
  .wide:not(.sideways) .bar {
    padding-inline: max(var(--space), 50% - 22em);
  }
  .message {
    flex: 1;
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    min-height: 100%;
    align-self: end;
    position: relative;
    font-size: var(--small);
    line-height: 1.25;
  }
  .long:not(.over) {
    font-size: var(--tiny);
    line-height: 1.2;
  }
  .message.long:not(.over) p > b {
    font-size: var(--small);
  }
  /* A message that is too long for the bar rises over the table's edge, and this is its ground there. */
  .message:not(.over, .notice)::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 0 -100vw var(--bar);
    background: linear-gradient(var(--rail), var(--rail)) var(--felt);
  }
  .message p {
    flex: 1;
    min-width: 0;
    margin: 0;
    padding: 2px 0;
    text-align: center;
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }
  .message p > b {
    display: block;
    font: 700 var(--body) / 1.2 var(--display);
  }
  .actions {
    display: flex;
    gap: 4px;
    max-width: 60%;
  }
  .bar .button {
    padding: 2px 0.7em;
    font-size: var(--small);
    line-height: 1.1;
  }
  .bar > .button {
    max-width: 36%;
    font: 700 var(--body) / 1.05 var(--display);
  }

  .cramped .bar {
    --bar: calc(var(--body) * 4.3);
    padding-inline: 4px;
  }
  .cramped .message {
    gap: 2px;
  }
  .cramped .message:not(.result, .notice) .actions {
    flex-direction: column;
  }
  .cramped .bar > .button,
  .cramped .message:not(.over) p > b {
    padding-inline: 4px;
    font-size: var(--tiny);
  }

  .sideways .bar {
    height: auto;
    min-height: 0;
    flex-direction: column;
    align-items: stretch;
    padding: var(--space);
    border: 0;
  }
  .sideways .message::before {
    display: none;
  }
  .sideways .message:not(.notice) {
    align-self: stretch;
    min-height: 0;
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
    gap: var(--space);
  }
  .sideways .message:not(.notice) p {
    flex: initial;
    overflow: auto;
  }
  .sideways .message:not(.notice) .actions {
    flex-wrap: wrap;
    justify-content: center;
    max-width: none;
  }
  .sideways .bar > .button {
    max-width: none;
    padding-block: 0.6em;
  }
  .vast .message:not(.over, .notice) {
    font-size: var(--body);
  }
  .vast .message:not(.over) p > b {
    font-size: var(--large);
  }
`;
