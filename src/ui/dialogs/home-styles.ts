import { css } from 'lit';

export const homeStyles = css`
  :host {
    --card: calc(var(--body) * 2.7);
    --gap: calc(var(--body) * 0.7);
  }
  .dialog {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    flex-direction: column;
    padding: var(--kc-safe-area, 0);
    overflow: auto;
    background: var(--cloth) var(--felt);
    color: #fff;
    line-height: 1.3;
    --focus: #fff;
    --tint: #ffffff14;
  }
  .top {
    margin-top: auto;
    padding: var(--space) var(--space) 0;
  }
  h2 {
    margin: 0;
    color: #fff6e3;
    font: 700 min(var(--body) * 2.6, 11vw) / 1.2 var(--display);
    text-align: center;
    text-shadow: 0 2px 6px #0007;
  }
  .crown {
    display: block;
    height: 1.4em;
    margin: auto;
  }
  .body {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: var(--gap);
    width: min(100%, 36em);
    margin: 0 auto auto;
    padding: var(--body) min(var(--body), 4%) var(--space);
    outline-offset: -4px;
  }
  p {
    width: 100%;
    margin: 0;
    text-align: center;
  }
  .tile {
    flex: 100%;
    display: flex;
    min-width: 0;
    border-radius: 1.1em;
    background: var(--rail);
    box-shadow: inset 0 0 0 1px #ffffff1f;
  }
  .game,
  .practice {
    flex: 1 1 8em;
  }
  .main {
    background: linear-gradient(#fff4, #fff0 70%) var(--accent);
    box-shadow: 0 2px 8px #0005;
    color: var(--on-accent);
    --mark: var(--on-accent);
  }
  .tile > button {
    border-radius: inherit;
  }
  .tile > :first-child {
    flex: 1;
    display: flex;
    align-items: center;
    gap: var(--space) var(--body);
    padding: 0.8em 1em;
    font-size: var(--small);
    text-align: start;
    overflow-wrap: anywhere;
  }
  .tile > .more {
    padding: 0 1em;
  }
  .words {
    flex: 1;
  }
  b {
    display: block;
    font: 700 var(--large) / 1.25 var(--display);
  }
  .main b {
    font-size: var(--title);
  }
  .tile.practice > button {
    align-items: start;
  }
  .tile.game > button {
    flex-direction: column;
    padding-inline: var(--space);
    text-align: center;
  }
  .emblem {
    position: relative;
    width: calc(var(--card) * 2.7);
    height: calc(var(--card) * 2.55);
    max-width: 100%;
  }
  .emblem kc-card {
    position: absolute;
    top: 50%;
    left: 31.5%;
    width: 37%;
    margin-top: -26%;
    box-shadow: 0 1px 4px #0008;
  }
  .miniature {
    display: grid;
    grid: repeat(3, 1fr) / repeat(3, calc(var(--card) * 0.55));
    gap: 2px;
  }
  .miniature > * {
    width: 100%;
    aspect-ratio: 5 / 7;
    border-radius: 2px;
  }
  .miniature > i {
    background: #0002;
  }
  .week {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin-top: 0.5em;
    font-size: var(--tiny);
  }
  .week > * {
    display: grid;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    border: 1px solid #8888;
    border-radius: 50%;
  }
  .week > :last-child {
    border: 2px solid var(--mark, var(--accent));
  }
  .week > .won {
    border-color: transparent;
    background: var(--mark, var(--accent));
    color: var(--on-accent);
    font-weight: 700;
  }
  .main .week > .won {
    color: var(--accent);
  }
  .footer {
    flex: 100%;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
  }
  .footer button {
    padding: 0 var(--space);
  }

  :host(:is([low], [narrow]):not([tall])) {
    --card: calc(var(--body) * 1.9);
  }
  :host(:not([tall])) .crown {
    display: inline;
    height: 0.8em;
  }
  :host(:not([tall])) h2 {
    font-size: min(var(--body) * 2, 9vw);
  }
  :host(:not([tall])) .body {
    --gap: var(--space);
    padding-block: var(--space) 0;
  }
  :host(:not([tall])) .tile > :first-child {
    padding-block: 0.5em;
  }
  /* With very large text, the words need all of a tile's width. */
  :host([cramped]) .miniature {
    display: none;
  }
  :host([cramped]) .tile > button {
    padding-inline: 10px;
  }
  :host([cramped]) b {
    font-size: var(--body);
  }
  :host([sideways]) .body {
    width: min(100%, 52em);
  }
  :host([sideways]) :is(.continue, .today, .game) {
    flex-basis: 40%;
  }
  :host([sideways]) :is(.practice, .progress) {
    flex-basis: 25%;
  }
  :host([sideways]) .tile.game > button {
    flex-direction: row;
    text-align: start;
  }
  :host([sideways]) .break {
    flex: 100%;
    margin-top: calc(var(--gap) * -1);
  }
  :host(:not([sideways])) .break {
    display: none;
  }
`;
