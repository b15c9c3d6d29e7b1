import { css } from 'lit';

/** What comes and goes: notices, results and the hand's cover. */
export const messageStyles = css`
  /* It takes the prompt's place, and so covers no control. */
  .bar .notice {
    min-height: calc(100% - 6px);
    margin-bottom: 3px;
    padding-left: var(--space);
    font-size: var(--tiny);
  }
  :not(.sideways) > .game .notice + .message:not(.result) {
    display: none;
  }
  /* A result keeps the bar. No card is in play by then. */
  .bar .above {
    position: absolute;
    grid-area: table;
    inset: auto var(--space) 0;
    max-width: 36em;
    min-height: 0;
    margin-inline: auto;
  }
  .notice,
  .result.over {
    border-radius: var(--kc-radius, 12px);
    background: var(--paper);
    box-shadow: 0 2px 12px #0007;
    color: var(--ink);
    --line: #8889;
    --tint: #8883;
    --focus: var(--ink);
  }
  .bar .notice .button {
    border: 0;
    font-size: inherit;
    text-decoration: underline;
  }

  .note {
    font-size: var(--small);
    text-align: center;
  }
  .over .tiles {
    margin: 0;
    --soft: var(--ink);
    --title: var(--large);
  }
  .result .actions {
    flex: none;
  }
  .over .actions {
    max-width: none;
  }
  .result .actions .button {
    flex: auto;
  }
  /* Once no card is in play, the result lies over the table. */
  .result.over {
    position: absolute;
    grid-area: table;
    inset: auto 0 var(--space);
    flex-direction: column;
    align-items: stretch;
    min-height: 0;
    width: min(92%, 24em);
    margin: auto;
    height: max-content;
    max-height: 90%;
    gap: var(--space);
    padding: 0 var(--body) var(--body);
    border-radius: calc(var(--kc-radius, 12px) * 1.7);
    box-shadow:
      0 0 0 2px var(--accent),
      0 12px 50px 10px #000a;
    font-size: var(--body);
  }
  .over > .crown {
    flex: none;
    height: 3.4em;
    margin: -1.7em 0 -0.4em;
  }
  .over p {
    flex: auto;
    overflow: auto;
  }
  .over p > b {
    font-size: calc(var(--title) * 1.35);
  }
  .over .actions {
    flex-wrap: wrap;
    gap: var(--space);
  }
  .over .actions .main {
    flex: 2 9em;
    padding: 0.5em;
    font: 700 var(--large) / 1.2 var(--display);
  }

  .cover {
    z-index: 400;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 2px var(--body);
    padding: 2px var(--space);
    border: 1px dashed var(--accent);
    border-radius: var(--kc-radius, 12px);
    background: var(--rail);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .cover b {
    flex: 1 8em;
    max-width: max-content;
    font: 700 var(--large) / 1.15 var(--display);
  }

  /* Where the waste was, so that all four corners stay in sight. */
  .broad .result.over {
    inset: 0 2% 0 auto;
    width: min(34%, 24em);
  }
  .broad.left .result.over {
    inset: 0 auto 0 2%;
  }
  .sideways .result.over {
    inset: 0;
    width: min(60%, 24em);
  }
  .sideways .bar .notice {
    position: static;
    align-self: stretch;
    min-height: 0;
    flex: none;
    flex-wrap: wrap;
    justify-content: end;
    height: auto;
    margin: 0;
    padding: 4px 4px 0;
  }
  .sideways .notice p {
    flex-basis: 60%;
  }
`;
