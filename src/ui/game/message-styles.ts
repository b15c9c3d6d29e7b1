import { css } from 'lit';

/** What comes and goes: notices, results and the hand's cover. */
export const messageStyles = css`
  /* Over the deal's number, where it hides neither a card nor the prompt. */
  .headed .notice {
    position: absolute;
    z-index: 2;
    grid-area: header;
    inset: 2px 4px auto 50px;
    max-width: 36em;
    height: max(44px, var(--body) * 3.1);
    margin: 0 auto;
    padding-left: var(--space);
    font-size: var(--tiny);
    line-height: 1.15;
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
  .headed .notice .button {
    border: 0;
    font-size: inherit;
    text-decoration: underline;
  }

  /* A result takes the place of the tools. Once no card is in play, it lies over the table. */
  .result.under,
  .result.over {
    position: absolute;
    z-index: 1;
    flex-direction: column;
    align-items: stretch;
    gap: 4px;
  }
  .result.under {
    grid-area: bar / bar / tools / tools;
    inset: 0;
    padding: 3px max(var(--space), 50% - 22em);
  }
  .result.under p {
    display: grid;
    align-content: center;
  }
  .result.under .button {
    padding-inline: 4px;
    font-size: var(--tiny);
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
  .displaced {
    background: var(--rail);
  }
  .displaced > * {
    visibility: hidden;
  }
  .result .actions {
    flex: none;
  }
  .under .actions,
  .over .actions {
    max-width: none;
  }
  .result .actions .button {
    flex: auto;
  }
  .result.over {
    grid-area: table / table / bar / bar;
    inset: auto 0 var(--space);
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

  .sideways .result.over {
    grid-area: table;
    inset: 0;
    width: min(60%, 24em);
  }
  .sideways .result.under {
    padding: var(--space);
  }
  .sideways .notice {
    position: static;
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
