import svgpath from 'svgpath';

/** By scale and path. Each is relative, so that a move before it puts it anywhere. */
const scaled = new Map<string, string>();

/**
 * A path's data, scaled and then moved. A `transform` would do the same, but Chromium sorts each
 * element that has one into layers again in every frame.
 */
export function placePath(path: string, x: number, y: number, scale = 1): string {
  const factor = Number(scale.toFixed(2));
  const key = factor + path;
  const relative =
    scaled.get(key) ?? svgpath(path).scale(factor).round(2).rel().round(2).toString();
  scaled.set(key, relative);
  return `M${x} ${y}m${relative.slice(1)}`;
}
