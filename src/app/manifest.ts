import type { ManifestOptions } from 'vite-plugin-pwa';

const FELT = '#1d5c48';
const smallIcon = { src: 'icon-192.png', sizes: '192x192', type: 'image/png' };

/** Every address is relative, so that the app installs from any sub-path. */
export const manifest: Partial<ManifestOptions> = {
  name: 'Kings Corner',
  short_name: 'Kings Corner',
  description: 'The patience and the family card game. Both work offline.',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone',
  theme_color: FELT,
  background_color: FELT,
  icons: [
    smallIcon,
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  shortcuts: [
    { name: 'Solitaire', url: './?game=solitaire', icons: [smallIcon] },
    { name: 'Family game', url: './?game=family', icons: [smallIcon] },
  ],
};
