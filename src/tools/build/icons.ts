// Renders the app's PNG icons from public/icon.svg.
import { readFile, writeFile } from 'node:fs/promises';
import { crc32, deflateSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { CHROME_FLAGS, findChrome } from '../browser/chrome.js';

const PUBLIC = new URL('../../../public/', import.meta.url);
/** The colour of the icon's own ground, which continues it to the edges. */
const FELT = '#1d5c48';

const ICONS = [
  { name: 'icon-192.png', size: 192, ground: 'transparent', scale: 1 },
  { name: 'icon-512.png', size: 512, ground: 'transparent', scale: 1 },
  // Launchers may crop all but a central circle, 80% as wide as the icon.
  { name: 'icon-maskable-512.png', size: 512, ground: FELT, scale: 0.78 },
  // iOS rounds the corners itself, and would paint transparent ones black.
  { name: 'apple-touch-icon.png', size: 180, ground: FELT, scale: 1 },
];

const PALETTE_SIZE = 64;
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_INDEXED = Buffer.from([8, 3, 0, 0, 0]);
const NO_FILTER = 0;

type Rgba = number[];

/** Runs in the browser. Gives four numbers a pixel, joined by commas to cross over quickly. */
async function rasterise([drawing, icon]: readonly [
  string,
  (typeof ICONS)[number],
]): Promise<string> {
  const { size, ground, scale } = icon;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  await image.decode();
  const context = new OffscreenCanvas(size, size).getContext('2d')!;
  const margin = (size * (1 - scale)) / 2;
  context.fillStyle = ground;
  context.fillRect(0, 0, size, size);
  context.drawImage(image, margin, margin, size * scale, size * scale);
  return context.getImageData(0, 0, size, size).data.join();
}

const distance = (a: Rgba, b: Rgba): number => Math.hypot(...a.map((value, i) => value - b[i]));

/** Adds colours one at a time, each time the one whose pixels the palette serves worst. */
function choosePalette(pixels: string[]): { palette: Rgba[]; indices: number[] } {
  const counts = new Map<string, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colours = [...counts].map(([key, count]) => {
    return { key, count, rgba: key.split(',').map(Number), index: 0, error: Infinity };
  });
  const palette: Rgba[] = [];
  while (palette.length < PALETTE_SIZE) {
    const { rgba } = colours.reduce((a, b) => (b.count * b.error > a.count * a.error ? b : a));
    for (const colour of colours) {
      const error = distance(colour.rgba, rgba);
      if (error < colour.error) Object.assign(colour, { error, index: palette.length });
    }
    palette.push(rgba);
  }
  const indexOf = new Map(colours.map(({ key, index }) => [key, index]));
  return { palette, indices: pixels.map((pixel) => indexOf.get(pixel)!) };
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** The icons are precached, and a browser's own full-colour PNGs are several times as large. */
function indexedPng(pixels: string[], size: number): Buffer {
  const { palette, indices } = choosePalette(pixels);
  const rows = indices.flatMap((index, i) => (i % size ? index : [NO_FILTER, index]));
  const alphas = palette.map((rgba) => rgba[3]);
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(size), uint32(size), EIGHT_BIT_INDEXED])),
    chunk('PLTE', Buffer.from(palette.flatMap((rgba) => rgba.slice(0, 3)))),
    ...(alphas.some((alpha) => alpha < 255) ? [chunk('tRNS', Buffer.from(alphas))] : []),
    chunk('IDAT', deflateSync(Buffer.from(rows), { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const drawing = await readFile(new URL('icon.svg', PUBLIC), 'utf8');
const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_FLAGS });
try {
  const page = await browser.newPage();
  for (const icon of ICONS) {
    const channels = await page.evaluate(rasterise, [drawing, icon] as const);
    const png = indexedPng(channels.match(/\d+,\d+,\d+,\d+/g)!, icon.size);
    await writeFile(new URL(icon.name, PUBLIC), png);
    console.log(`public/${icon.name}: ${png.length} bytes`);
  }
} finally {
  await browser.close();
}
