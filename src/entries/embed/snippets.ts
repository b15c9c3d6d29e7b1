import { catalogueAddress } from './catalogues.ts';

export interface Choices {
  readonly attributes: ReadonlyMap<string, string>;
  /** CSS properties, by name. */
  readonly styles: ReadonlyMap<string, string>;
}

const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

export const cssOf = (styles: Iterable<readonly [string, string]>): string =>
  [...styles].map(([name, value]) => `${name}: ${value}`).join('; ');

/** A visitor who has gone on to another game finds that one again. */
function withResume(attributes: Choices['attributes']): [string, string][] {
  const namesGame = ['game', 'deal', 'position'].some((name) => attributes.has(name));
  const resumes = namesGame && attributes.get('saving') !== 'off';
  return resumes ? [...attributes, ['resume', '']] : [...attributes];
}

/** Classic scripts, since those need no CORS header from whoever hosts this site. */
export function scriptSnippet({ attributes, styles }: Choices): string {
  const lang = attributes.get('lang');
  // The catalogue runs first, so that no English is seen before it.
  const scripts = [
    ...(lang ? [catalogueAddress(lang)] : []),
    new URL('element/kc-game.js', location.href).href,
  ];
  const written = withResume(attributes).map(([name, value]) =>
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
  address.search = String(new URLSearchParams([...withResume(attributes), ...colours]));
  const style = cssOf([['border', '0'], ...layout]);
  return `<iframe src="${escape(address.href)}" title="Kings Corner" width="100%" height="640" style="${style}"></iframe>`;
}
