import address from './display.woff2?url';

/**
 * Adds the display face, Fraunces (see OFL.txt). A shadow root cannot have fonts, so it goes into the
 * document, and only the app's. Until it arrives, and in another site's page, Georgia stands in.
 */
export function addDisplayFont(): void {
  const options = { weight: '700', display: 'swap' } as const;
  document.fonts.add(new FontFace('Kings Corner Display', `url(${address})`, options));
}
