import type { ManifestOptions } from 'vite-plugin-pwa';

const FELT = '#1d5c48';
const smallIcon = { src: 'icon-192.png', sizes: '192x192', type: 'image/png' };

const NARROW = { width: 780, height: 1688 };
const WIDE = { width: 1440, height: 900 };

/** `npm run screenshots` takes these. */
export const SCREENSHOTS = [
  { name: 'solitaire-narrow', label: 'Solitaire, with a winning hint', ...NARROW },
  { name: 'family-narrow', label: 'The family game against two bots', ...NARROW },
  { name: 'solitaire-wide', label: 'Solitaire, with a winning hint', ...WIDE },
  { name: 'family-wide', label: 'The family game against two bots', ...WIDE },
];

/** Every address is relative, so that the app installs from any sub-path. */
export const manifest: Partial<ManifestOptions> = {
  // An id is read against the origin, where `./` would be that of the site's own app. Copies under
  // different paths share their saves, so they are one app.
  id: 'kings-corner',
  // An invitation or a shortcut opens in the window that is there, and not in a second one.
  launch_handler: { client_mode: ['navigate-existing', 'auto'] },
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
  screenshots: SCREENSHOTS.map(({ name, label, width, height }) => ({
    src: `screenshots/${name}.webp`,
    type: 'image/webp',
    sizes: `${width}x${height}`,
    form_factor: width > height ? 'wide' : 'narrow',
    label,
  })),
  shortcuts: [
    { name: 'Solitaire', url: './?game=solitaire', icons: [smallIcon] },
    { name: 'Family game', url: './?game=family', icons: [smallIcon] },
  ],
};
