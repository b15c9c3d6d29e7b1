import { checksum } from '../../core/checksum.ts';
import { catalogueAddress } from './catalogues.ts';

export interface Choices {
  readonly attributes: ReadonlyMap<string, string>;
  /** CSS properties, by name. */
  readonly styles: ReadonlyMap<string, string>;
}

const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

export const cssOf = (styles: Iterable<readonly [string, string]>): string =>
  [...styles].map(([name, value]) => `${name}: ${value}`).join('; ');

/** Each different snippet has saves of its own, and a visitor who has gone on to another game finds that one again. */
function withSaves({ attributes, styles }: Choices): [string, string][] {
  if (attributes.get('saving') === 'off') return [...attributes];
  const key = `cards-${checksum(JSON.stringify([...attributes, ...styles]))}`;
  return [...attributes, ['resume', ''], ['storage-key', key]];
}

/** Classic scripts, since those need no CORS header from whoever hosts this site. */
export function scriptSnippet({ attributes, styles }: Choices): string {
  const lang = attributes.get('lang');
  // The catalogue runs first, so that no English is seen before it.
  const scripts = [
    ...(lang ? [catalogueAddress(lang)] : []),
    new URL('element/kc-game.js', location.href).href,
  ];
  const written = withSaves({ attributes, styles }).map(([name, value]) =>
    value ? ` ${name}="${escape(value)}"` : ` ${name}`,
  );
  if (styles.size) written.push(` style="${escape(cssOf(styles))}"`);
  return [
    ...scripts.map((address) => `<script src="${escape(address)}" defer></script>`),
    `<kc-game${written.join('')}></kc-game>`,
  ].join('\n');
}

export function frameSnippet({ attributes, styles }: Choices): string {
  const colours = [...styles].filter(([name]) => name.startsWith('--'));
  const layout = [...styles].filter(([name]) => !name.startsWith('--'));
  const address = new URL('frame.html', location.href);
  address.search = String(new URLSearchParams([...withSaves({ attributes, styles }), ...colours]));
  const style = cssOf([['border', '0'], ...layout]);
  return `<iframe src="${escape(address.href)}" title="Kings Corner" width="100%" height="640" style="${style}"></iframe>`;
}
