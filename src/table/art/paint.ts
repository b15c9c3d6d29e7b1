import { css, svg, type SVGTemplateResult } from 'lit';

/** A class of `paints`. */
type Paint =
  | 'rank'
  | 'pip'
  | 'panel'
  | 'robe'
  | 'trim'
  | 'gold'
  | 'skin'
  | 'hair'
  | 'linen'
  | 'blush'
  | 'lips'
  | 'line'
  | 'eyes'
  | 'beads'
  | 'thread';

/** One path of a drawing. A drawing lists its layers from the bottom up. */
export type Layer = [paint: Paint, path: string, transform?: string];

export const draw = (layers: Layer[]): SVGTemplateResult[] =>
  layers.map(
    ([paint, path, transform = '']) =>
      svg`<path class=${paint} d=${path} transform=${transform} />`,
  );

// Single class selectors only: browsers disagree on how others match in the copy made by <use>.
export const paints = css`
  .rank {
    stroke: currentColor;
    stroke-width: 3.5;
  }
  .pip {
    fill: currentColor;
    fill-opacity: var(--pip-opacity);
    stroke: currentColor;
    stroke-width: var(--pip-outline);
  }
  .panel {
    fill: #e9bb5530;
    stroke: #c99a35;
  }
  .robe {
    fill: currentColor;
  }
  .trim {
    fill: var(--trim);
  }
  .gold {
    fill: #e9bb55;
  }
  .skin {
    fill: var(--skin);
  }
  .hair {
    fill: var(--hair);
  }
  .linen {
    fill: #fffdf7;
  }
  .blush {
    stroke: #e0504040;
    stroke-width: 4.5;
  }
  .lips {
    fill: #c4262e;
    stroke: none;
  }
  .eyes {
    stroke-width: 2.2;
  }
  .beads {
    stroke: var(--bead, #fffdf7);
    stroke-width: 2.2;
    stroke-dasharray: 0 4;
  }
  .thread {
    stroke: #e9bb55;
    stroke-width: 1.1;
  }
`;
