// The faces round the table, each on a square of 64 that is cut to a circle.
import { css, html, svg, type TemplateResult } from 'lit';
import { ANIMALS, isAnimal } from './animals.ts';
import { CREAM, INK, SHOULDERS, eyes, fill, line, oval, pair } from './drawing.ts';

const GOLD = '#e9bb55';

/** By seat: a ground, and a deeper colour for what is worn. So two of a kind never look alike. */
const COLOURS = [
  ['#ffd9a0', '#b4480f'],
  ['#b9e0f7', '#1f5fa8'],
  ['#f9c9d6', '#b02552'],
  ['#d3ecb0', '#2f7030'],
  ['#dccdf7', '#6240ad'],
  ['#b5ece2', '#0d6e6e'],
];

/** From the weakest bot to the strongest: a duckling, a hound, a cat, a fox and an owl. */
const CHARACTERS: Record<string, (worn: string) => unknown[]> = {
  easy: (worn) => [
    fill('#f5c02e', SHOULDERS),
    line('M32 16q-1-6-6-7m6 7q1-7 6-9m-6 9V8', 3, '#f5c02e'),
    fill('#ffd94d', oval(32, 33, 20, 19)),
    fill('#ffa070', pair(14, 38, 3.4, 2.4)),
    eyes(8.5, 30, 2.9),
    fill('#d9601a', oval(32, 41, 6, 4)),
    fill('#f78c2a', 'M22 39q4-1 6-4 4-3 8 0 2 3 6 4-10 5-20 0z'),
    fill(worn, 'M32 56 21 50v12zl11-6v12z' + oval(32, 56, 3)),
  ],
  normal: (worn) => [
    fill('#c98b4e', SHOULDERS),
    fill(worn, 'M15 50q17 5 34 0L32 66z'),
    fill('#dca062', oval(32, 31, 17.5, 20)),
    fill(CREAM, 'M29.5 11h5l2 20c11 5 9 20-4.5 20s-15.5-15-4.5-20z'),
    fill('#6e3f22', 'M22 13C9 11 2 32 7 41c8 7 12-9 15-28zm20 0c13-2 20 19 15 28-8 7-12-9-15-28z'),
    eyes(8, 28),
    fill('#e8616d', 'M28.5 43h7v4a3.5 3.5 0 0 1-7 0z'),
    fill(INK, oval(32, 36.5, 4.2, 3)),
    line('M32 38v3q-3 4-7 1m7-1q3 4 7 1M21 22.5q2-2 5-1m17 1q-2-2-5-1'),
  ],
  keen: (worn) => [
    fill(worn, SHOULDERS),
    fill('#77839a', 'M13 30 12 7l16 9h8l16-9-1 23c6 15-7 22-19 22S7 45 13 30z'),
    fill('#f3b3bd', 'M15.5 13l8 5-7 6zm33 0-8 5 7 6z'),
    line('M32 17v7m-5-6 1 4m9-4-1 4', 2, '#4b5468'),
    fill(CREAM, oval(32, 43, 10, 7.5)),
    fill('#c9e86a', pair(9, 32, 4.8, 4.3)),
    eyes(9, 32, 2.5),
    fill('#e0707f', 'M29 38h6l-3 3.6z'),
    line('M32 41q-1 5-5 3m5-3q1 5 5 3', 1.3),
    line('M20 41 7 39m13 5L8 47m36-6 13-2m-13 5 12 3', 1, '#fff'),
    fill(GOLD, oval(32, 56, 3.4)),
  ],
  sharp: (worn) => [
    fill(worn, SHOULDERS),
    fill(CREAM, 'M24 49h16l-8 15z'),
    fill('#e8752a', 'M13 28 12 4l15 12h10L52 4l-1 24 7 9-26 15L6 37z'),
    fill('#4a2a22', 'M15 10l8 8-7 5zm34 0-8 8 7 5z'),
    fill(CREAM, 'M6 37q18-5 26 10 8-15 26-10-9 15-26 17Q15 52 6 37z'),
    eyes(9, 31.5, 2.3),
    line('M18 27.5l9 2m19-4q-5-2-9 2M32 50q6 1 10-5', 1.6),
    fill(INK, oval(32, 45, 3.5, 2.7)),
  ],
  hard: (worn) => [
    fill(worn, SHOULDERS),
    fill('#6b4f42', 'M9 13q9 6 23 4 14 2 23-4c3 26-3 41-23 41S6 39 9 13z'),
    fill('#ead9bd', pair(9.5, 34, 11)),
    fill('#f7a823', pair(9.5, 34, 6.2)),
    eyes(9.5, 34, 3.2),
    line('M12 23q12 0 20 8 8-8 20-8', 3, '#43302a'),
    fill('#f7a823', 'M32 36l4 4-4 9-4-9z'),
    line('M14 55q18 9 36 0', 4, CREAM),
    fill(GOLD, 'M22 19 20 6l7 5 5-8 5 8 7-5-2 13q-10 2-20 0z'),
    fill('#c4262e', oval(32, 15, 1.9)),
  ],
};

const FIGURE = oval(32, 25, 11.5) + 'M9 66c0-19 10-25 23-25s23 6 23 25z';

export interface Sitter {
  readonly seat: number;
  /** A bot's level. */
  readonly bot?: string;
  /** The name that a person has given, if any. */
  readonly name: string;
  readonly portrait?: string;
}

function drawPerson({ name, portrait: chosen }: Sitter, [ground, deep]: string[]): unknown[] {
  if (isAnimal(chosen))
    return [fill(ANIMALS[chosen].ground, 'M0 0h64v64H0z'), ANIMALS[chosen].draw()];
  const initial = /[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0].toUpperCase();
  const letter = svg`<text x="32" y="45" fill="#fff" font-size="37" text-anchor="middle">${initial}</text>`;
  return [fill(deep, 'M0 0h64v64H0z'), initial ? letter : fill(ground, FIGURE)];
}

/** A portrait is as wide as `--portrait` says. */
export const portraitStyles = css`
  .portrait {
    display: block;
    flex: none;
    width: var(--portrait, 40px);
    border-radius: 50%;
    font: 700 1em var(--display);
    forced-color-adjust: none;
  }
`;

/** The animal that a person has chosen; or else their initial, or a bot's character, in the colours of the seat. */
export function portrait(sitter: Sitter): TemplateResult {
  const { seat, bot } = sitter;
  const colours = COLOURS[seat % COLOURS.length];
  const art = bot
    ? [fill(colours[0], 'M0 0h64v64H0z'), CHARACTERS[bot](colours[1])]
    : drawPerson(sitter, colours);
  return html`<svg
    class="portrait"
    viewBox="0 0 64 64"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    ${art}
  </svg>`;
}

// The bar draws these in its own shadow root, where no style sheet of this game's reaches.
const ROW = 'display:flex;justify-content:center;gap:0.5em;font:700 1em var(--display)';
const LARGE = 'display:grid;flex:0 1 7em;border-radius:50%;overflow:hidden';

export const largePortraits = (sitters: readonly Sitter[]): TemplateResult =>
  html`<div .style=${ROW}>
    ${sitters.map((sitter) => html`<span .style=${LARGE}>${portrait(sitter)}</span>`)}
  </div>`;
