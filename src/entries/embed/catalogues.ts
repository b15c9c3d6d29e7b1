/** The tags of the catalogues beside the one file, which the build lists. */
export const LANGUAGES = (import.meta.env.LANGUAGES as string).split(' ');

export const catalogueAddress = (tag: string): string =>
  new URL(`element/locales/${tag}.js`, location.href).href;

/** Resolves once the language can be used, or cannot be had and leaves the game in English. */
export function loadCatalogue(tag: string | null | undefined): Promise<unknown> {
  if (!tag || !LANGUAGES.includes(tag)) return Promise.resolve();
  return new Promise((onload) => {
    const settings = { src: catalogueAddress(tag), onload, onerror: onload };
    document.head.append(Object.assign(document.createElement('script'), settings));
  });
}
