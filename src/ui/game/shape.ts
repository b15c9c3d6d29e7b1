import type { Size } from '../table/geometry.ts';

/** What the element's size, and the reader's size of text, make of its layout. */
export interface Shape {
  /** Of body text, in pixels. */
  readonly text: number;
  /** For the styles: each names an arrangement that they have rules for. */
  readonly flags: Readonly<
    Record<'sideways' | 'low' | 'tall' | 'narrow' | 'cramped' | 'wide' | 'vast', boolean>
  >;
}

const LARGE_PRINT = 1.2;

/** `fontSize` is the browser's own size of text, in pixels. */
export function shapeOf({ width, height }: Size, fontSize: number, largePrint: boolean): Shape {
  const shorter = Math.min(width, height);
  const forScreen = shorter >= 700 ? 1.125 : shorter >= 380 ? 0.9375 : 0.875;
  const text = fontSize * forScreen * (largePrint ? LARGE_PRINT : 1);
  const sideways = width >= 1.25 * height && width >= 480;
  return {
    text,
    flags: {
      sideways,
      low: height < 34 * text,
      tall: height >= 48 * text,
      narrow: width < 30 * text,
      cramped: width < 18 * text,
      wide: width >= 560,
      vast: sideways && width >= 1100 && height >= 36 * text,
    },
  };
}
