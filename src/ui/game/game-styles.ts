import { css } from 'lit';

export const gameStyles = css`
  /* Fills a container that has a height, and takes the frame's in a container that has none. */
  :host {
    display: grid;
    grid: minmax(0, 1fr) / 100%;
    width: 100%;
    height: 100%;
    min-width: 0;
    min-height: 0;
    box-sizing: border-box;
  }
  /*
   * Not the element itself, which a host page's reset can restyle. Nor the root, since container
   * queries take a height that comes from contain-intrinsic-size for 0.
   */
  .frame {
    height: 100%;
    contain: strict;
    contain-intrinsic-size: 390px 640px;
    border-radius: inherit;
  }
  :host([hidden]) {
    display: none;
  }
  .root {
    /* Nothing of the host page's text styling is inherited. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    container-type: size;
    direction: ltr;
    position: absolute;
    inset: 0;
    overflow: clip;
    border-radius: inherit;
    background: radial-gradient(120% 70% at 50% 42%, #ffffff14, #0000 70%) var(--felt);
    color: #fff;
    font: 15px/1.3 var(--kc-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    -webkit-text-size-adjust: 100%;
    --accent: var(--kc-accent, #e9bb55);
    --on-accent: var(--kc-on-accent, #271d05);
    --tint: #ffffff1a;
    --line: #fff6;
    --focus: #fff;
    --clubs: #1c2230;
    --diamonds: #c4262e;
    --paper: var(--kc-dialog, #fbf7ec);
    --ink: var(--kc-dialog-text, #1f2623);
  }
  .dark {
    color-scheme: dark;
    --paper: var(--kc-dialog, #1f2426);
    --ink: var(--kc-dialog-text, #f2eee3);
  }
  .four {
    --clubs: #14549e;
    --diamonds: #b34d00;
  }
  .game {
    height: 100%;
    padding: var(--kc-safe-area, 0);
    display: grid;
    grid-template: 'header' auto 'table' minmax(0, 1fr) 'bar' auto 'tools' auto / minmax(0, 1fr);
  }
  header {
    grid-area: header;
    display: grid;
    /* The facts stay in the middle when a host page hides a button. */
    grid-template-columns: 44px minmax(0, 1fr) 44px;
    align-items: center;
    padding: 2px 4px 0;
  }
  .facts {
    grid-column: 2;
    text-align: center;
  }
  .title,
  .counts {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 1px 6px;
    white-space: nowrap;
  }
  .title b {
    font: 700 17px/1.25 var(--kc-font, Georgia, serif);
    font-variant-numeric: lining-nums;
  }
  .tag {
    padding: 1px 7px;
    border-radius: 9px;
    background: #0004;
    font-size: 11px;
    font-weight: 600;
  }
  .tag.won {
    color: #a8f0c0;
  }
  .tag.lost {
    color: #ffc2bb;
  }
  .counts {
    column-gap: 12px;
    font-size: 13px;
    color: #ffffffd0;
  }
  .counts b {
    color: #fff;
  }
  header,
  .bar,
  .tools {
    contain: layout style;
  }
  .board {
    grid-area: table;
    position: relative;
    display: grid;
  }
  .cover {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    gap: 12px;
    padding: 20px;
    background: color-mix(in srgb, var(--felt) 70%, #000);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .cover b {
    font: 700 24px/1.2 var(--kc-font, Georgia, serif);
  }
  .bar {
    grid-area: bar;
    display: flex;
    align-items: end;
    gap: 6px;
    padding: 0 8px 4px;
    z-index: 0;
    --line-room: 50px;
  }
  /* A long message overlaps the table's edge, where growing would make every card jump. */
  .bar:not(:has(.result)) {
    height: calc(var(--line-room) + 6px);
  }
  .bar > .button {
    min-height: 48px;
  }
  .messages {
    flex: 1;
    display: grid;
    align-content: center;
    min-width: 0;
    min-height: var(--line-room);
    padding: 1px 3px;
    border-radius: var(--kc-radius, 12px);
    background: color-mix(in srgb, var(--felt) 76%, #000);
  }
  .message {
    display: flex;
    align-items: center;
    gap: 4px 6px;
    font-size: 14px;
    line-height: 17px;
  }
  .message p {
    flex: 1;
    min-width: 0;
    margin: 0;
    text-align: center;
    overflow-wrap: anywhere;
    text-wrap: pretty;
  }
  .message p > span {
    color: #ffffffe0;
  }
  .message p > b {
    display: block;
  }
  .bar .button {
    max-width: 42cqw;
    padding-inline: 12px;
    font-size: 14px;
    line-height: 16px;
  }

  .result {
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    padding: 9px 5px 7px;
  }
  .result p {
    flex-basis: 100%;
    padding-bottom: 4px;
  }
  .result p > b {
    font: 700 20px/1.25 var(--kc-font, Georgia, serif);
    color: var(--accent);
  }
  .bar .result .button {
    flex: 1;
    min-width: min-content;
    max-width: none;
    padding-inline: 6px;
  }
  .bar .result .main {
    flex-basis: auto;
  }
  .tools {
    grid-area: tools;
    display: flex;
    justify-content: center;
    padding: 2px 4px;
    background: #0003;
    /* Carries the colour on under the home indicator. */
    box-shadow: 0 60px 0 #0003;
  }
  .tools button {
    flex: 1;
    max-width: 96px;
    height: 50px;
    font-size: 12px;
  }
  .tools [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
    background: #0004;
  }
  .left .tools,
  .left .bar {
    flex-direction: row-reverse;
  }
  @container (max-width: 440px) and (max-aspect-ratio: 5/4) {
    .title {
      flex-wrap: nowrap;
    }
    .tag:has(~ .outlook) {
      display: none;
    }
  }
  @container (max-width: 350px) {
    .message {
      font-size: 13px;
      line-height: 16px;
    }
  }
  @container (max-width: 319px) {
    .counts {
      margin: 0 -8px;
      column-gap: 8px;
      font-size: 12px;
    }
  }
  @container (min-width: 600px) and (min-height: 700px) {
    .message,
    .counts,
    .bar .button {
      font-size: 16px;
      line-height: 21px;
    }
    .title b {
      font-size: 22px;
    }
    .tag,
    .tools button {
      font-size: 13px;
    }
    .bar {
      --line-room: 60px;
      padding-inline: 20px;
    }
  }
  /* Held sideways, height is what the cards need, so everything else moves to one side. */
  @container (min-aspect-ratio: 5/4) {
    .game {
      --side: clamp(180px, 22cqw, 290px);
      grid-template:
        'table header' auto 'table bar' minmax(0, 1fr) 'table tools' auto / minmax(0, 1fr)
        var(--side);
    }
    .left .game {
      grid-template-areas: 'header table' 'bar table' 'tools table';
      grid-template-columns: var(--side) minmax(0, 1fr);
    }
    .game:has(> :only-child) {
      --side: 0;
    }
    header,
    .bar,
    .tools {
      background: #0003;
      box-shadow: none;
    }
    header {
      align-items: start;
    }
    .facts {
      padding-top: 10px;
    }
    .counts {
      margin: 4px -44px 0;
      column-gap: 8px;
      font-size: clamp(12px, 1.1cqw, 16px);
      pointer-events: none;
    }
    .root .game .bar {
      height: auto;
      flex-direction: column;
      align-items: stretch;
      padding: 4px;
    }
    .messages {
      align-content: safe center;
      overflow: auto;
      padding: 4px;
      background: none;
    }
    .result {
      padding: 0;
    }
    .bar .result .main {
      flex-basis: 100%;
    }
    .bar .result .button {
      font-size: clamp(12px, 1.1cqw, 16px);
    }
    .result p > b {
      font-size: clamp(15px, 1.8cqw, 26px);
    }
    .message {
      flex-wrap: wrap;
      justify-content: center;
    }
    .message p {
      flex-basis: 100%;
      text-align: center;
    }

    .tools {
      flex-wrap: wrap;
    }
    .tools button {
      flex-basis: 33%;
      max-width: none;
    }
  }
`;
