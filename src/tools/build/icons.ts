// Renders the app's PNG icons from public/icon.svg.
import sharp from 'sharp';
import { sourcePath } from './paths.ts';

/** The colour of the icon's own ground, which continues it to the edges. */
const FELT = '#1d5c48';

const ICONS = [
  { name: 'icon-192.png', size: 192 },
  { name: 'icon-512.png', size: 512 },
  // Launchers may crop all but a central circle, 80% as wide as the icon.
  { name: 'icon-maskable-512.png', size: 512, ground: FELT, margin: 56 },
  // iOS rounds the corners itself, and would paint transparent ones black.
  { name: 'apple-touch-icon.png', size: 180, ground: FELT },
];

const publicPath = (name: string): string => sourcePath(`../public/${name}`);

for (const { name, size, ground, margin = 0 } of ICONS) {
  const icon = sharp(publicPath('icon.svg')).resize(size - 2 * margin);
  if (ground)
    icon
      .flatten({ background: ground })
      .extend({ top: margin, right: margin, bottom: margin, left: margin, background: ground });
  // The icons are precached, and in full colour they are several times as large.
  const written = await icon.png({ palette: true, effort: 10 }).toFile(publicPath(name));
  console.log(`public/${name}: ${written.size} bytes`);
}
