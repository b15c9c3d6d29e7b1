import { html, svg, type TemplateResult } from 'lit';
import { MISTAKES_SHOWN, type Findings } from './findings.ts';

/** The drawing is this many units each way, and is stretched to fit. */
const SIZE = 100;

export interface GraphMarks {
  /** The position on the table. */
  readonly cursor: number;
  /** The index of the move that is being talked about. */
  readonly chosenIndex?: number;
  readonly lastChance?: number;
}

/**
 * The chance to win through a game. A choice makes it fall straight down, and a card that is turned
 * makes it slope, so luck can be told from play. A screen reader gets it from the slider instead.
 */
export function graph(findings: Findings, marks: GraphMarks): TemplateResult {
  const { chances, chosen, mistakes } = findings;
  const { cursor, chosenIndex, lastChance } = marks;
  const xOf = (count: number): number => (SIZE * count) / Math.max(1, chosen.length);
  const yOf = (chance: number): number => SIZE * (1 - chance);
  const points = chances
    .flatMap((chance, count) => [chance, chosen[count] ?? chance].map((y) => [xOf(count), yOf(y)]))
    .join(' ');
  const pin = (kind: string, index: number, chance: number, text: string | number) =>
    html`<b
      class="${kind} ${index === chosenIndex ? 'chosen' : ''}"
      .style=${`left:${xOf(index)}%;top:${yOf(chance)}%`}
      >${text}</b
    >`;
  const fall = (index: number) =>
    svg`<path class="fall" d="M${xOf(index)} ${yOf(chances[index])}V${yOf(chosen[index])}" />`;
  return html`<div class="plot" aria-hidden="true">
    <svg viewBox="0 0 ${SIZE} ${SIZE}" preserveAspectRatio="none">
      <polygon points="0,${SIZE} ${points} ${xOf(chosen.length)},${SIZE}" />
      <polyline points=${points} />
      <path class="cursor" d="M${xOf(cursor)} 0V${SIZE}" />
      ${mistakes.map(({ index }) => fall(index))}
    </svg>
    ${lastChance === undefined ? '' : pin('last', lastChance, 0, '')}
    ${mistakes
      .slice(0, MISTAKES_SHOWN)
      .map(({ index }, place) =>
        pin('pin', index, (chances[index] + chosen[index]) / 2, place + 1),
      )}
  </div>`;
}
