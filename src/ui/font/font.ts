/**
 * Adds the display face, Fraunces (see OFL.txt), from its address or its bytes. A shadow root cannot
 * have fonts, so it goes into the document. Until it arrives, and if it never does, Georgia stands in.
 */
export function addDisplayFont(source: string | BufferSource): void {
  const data = typeof source === 'string' ? `url(${source})` : source;
  document.fonts.add(
    new FontFace('Kings Corner Display', data, { weight: '700', display: 'swap' }),
  );
}
