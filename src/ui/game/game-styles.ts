import { css } from 'lit';

/** The felt, the scale of sizes, and where the header, the table, the bar and the tools go. */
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
  :host([hidden]) {
    display: none;
  }
  /* Not the element itself, which a host page's reset can restyle. */
  .frame {
    position: relative;
    height: 100%;
    overflow: hidden;
    contain: strict;
    contain-intrinsic-size: 390px 640px;
    border-radius: inherit;
  }
  @supports not (contain-intrinsic-size: 1px) {
    .frame {
      contain: none;
    }
    .frame::before {
      content: '';
      display: block;
      width: 390px;
      height: 640px;
    }
  }
  /* As wide as the browser's own text is tall, whatever the host page has made of a rem. */
  .ruler {
    position: absolute;
    width: 1em;
    font: medium sans-serif;
  }
  .root {
    /* Nothing of the host page's text styling is inherited. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--cloth) var(--felt);
    color: #fff;
    /* Without "only", a browser's forced dark mode would repaint the cards. */
    color-scheme: only light;
    font: var(--body) / 1.3 var(--kc-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    -webkit-text-size-adjust: 100%;
    --tiny: calc(var(--body) * 0.8);
    --small: calc(var(--body) * 0.9);
    --large: calc(var(--body) * 1.2);
    --title: calc(var(--body) * 1.55);
    --space: calc(var(--body) * 0.5);
    --display: var(--kc-font, 'Kings Corner Display', Georgia, serif);
    --cloth: radial-gradient(130% 85% at 50% 40%, #ffffff1f, #fff0 45%, #0000 45%, #0005);
    --rail: #00000047;
    --accent: var(--kc-accent, #e9bb55);
    --on-accent: var(--kc-on-accent, #271d05);
    --tint: #ffffff1a;
    --line: #fff6;
    --focus: #fff;
    --clubs: var(--kc-card-black, #1c2230);
    --diamonds: var(--kc-card-red, #c4262e);
    --paper: var(--kc-dialog, #fbf7ec);
    --ink: var(--kc-dialog-text, #1f2623);
    --win: #1c6e4f;
  }
  .dark {
    color-scheme: only dark;
    --paper: var(--kc-dialog, #1f2426);
    --ink: var(--kc-dialog-text, #f2eee3);
    --win: #7ec8a6;
  }
  .four {
    --clubs: #14549e;
    --diamonds: #b34d00;
  }
  .game {
    position: relative;
    z-index: 0;
    height: 100%;
    padding: var(--kc-safe-area, 0);
    display: grid;
    grid-template: 'header' auto 'table' minmax(0, 1fr) 'bar' auto 'tools' auto / minmax(0, 1fr);
    -webkit-user-select: none;
    user-select: none;
  }
  kc-table {
    grid-area: table;
    z-index: 0;
  }
  header {
    grid-area: header;
    display: grid;
    /* The facts stay in the middle when a host page hides a button. */
    grid-template-columns: 44px minmax(0, 1fr) 44px;
    align-items: center;
    padding: 2px 4px;
    contain: layout style;
  }
  .facts {
    grid-column: 2;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 0 var(--space);
    white-space: nowrap;
  }
  .title b {
    font: 700 var(--large) / 1.25 var(--display);
  }
  .tag {
    padding: 0 0.6em;
    border-radius: 1em;
    background: var(--rail);
    color: #f7e3b0;
    font-size: var(--tiny);
    font-weight: 600;
  }
  .tag.won {
    color: #a8f0c0;
  }
  .tag.lost {
    color: #ffc2bb;
  }
  .narrow .yields {
    display: none;
  }
  /* One line whatever it says, or the table would move. */
  .counts {
    height: 1.3em;
    overflow: hidden;
    font-size: var(--small);
    color: #ffffffd0;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tools {
    grid-area: tools;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding: 0 4px 2px;
    background: var(--rail);
    /* Carries the colour on under the home indicator. */
    box-shadow: 0 40px 0 var(--rail);
    contain: layout style;
  }
  .tools button {
    flex: 4 1 0;
    min-width: min-content;
    max-width: 9em;
    padding: 3px 2px 1px;
    font-size: var(--tiny);
  }
  /* As much room as Redo takes on its other side, which keeps Undo in the middle. */
  .tools::before {
    content: '';
    order: -1;
  }
  .tools::before,
  .tools .redo {
    flex: 3 1 0;
    max-width: calc(var(--body) * 5.4);
  }
  .tools .new {
    order: -2;
  }
  .spare {
    visibility: hidden;
  }
  .left .tools {
    flex-direction: row-reverse;
  }
  .low:not(.sideways) .tools .icon {
    display: none;
  }
  .low:not(.sideways) .tools button {
    min-height: 36px;
    font-size: var(--small);
  }
  /* Text that is very large for the screen takes the smallest size of its scale. */
  .cramped .game {
    --small: var(--tiny);
    --large: var(--body);
  }
  .cramped kc-table {
    --tiny: calc(var(--body) * 0.6);
  }
  .cramped header {
    align-items: start;
  }
  .cramped .tools {
    padding-inline: 0;
  }

  /* Held sideways, height is what the cards need, so everything else moves to one side. */
  .sideways .game {
    --side: min(40%, max(var(--body) * 13, min(22%, var(--body) * 18)));
    grid-template:
      'table header' auto 'table journal' 0 'table bar' minmax(0, 1fr) 'table tools' auto
      / minmax(0, 1fr) var(--side);
  }
  .vast .game {
    grid-template-rows: auto minmax(0, 1fr) minmax(26%, auto) auto;
  }
  .sideways.left .game {
    grid-template-areas: 'header table' 'journal table' 'bar table' 'tools table';
    grid-template-columns: var(--side) minmax(0, 1fr);
  }
  .sideways .game.bare {
    --side: 0;
  }
  .sideways header {
    align-items: start;
    background: var(--rail);
  }
  .sideways .facts {
    padding-top: 10px;
  }
  .sideways .counts {
    height: auto;
    margin: 4px -40px 0;
    white-space: normal;
    pointer-events: none;
  }
  .sideways .title {
    white-space: normal;
    text-align: center;
  }
  .vast .title b {
    font-size: var(--title);
  }
  .vast .counts {
    margin-block: var(--space);
    font-size: var(--small);
  }
  .sideways .tools {
    box-shadow: none;
  }
  .sideways .tools::before {
    content: none;
  }
  .sideways .tools button {
    flex: 1 1 0;
  }
  .vast .tools button {
    padding-block: var(--space);
  }
`;
