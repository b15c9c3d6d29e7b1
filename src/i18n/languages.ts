import type { Text } from './template.ts';

/** By rank, the indices that are not the English ones: each as a letter, and as a stroke to draw. */
export type Indices = Readonly<Partial<Record<number, { letter: string; path: string }>>>;

export interface Language {
  readonly texts: Readonly<Partial<Record<string, Text>>>;
  readonly indices?: Indices;
}

/** Sent to the window when a language is added. */
export const LANGUAGE_ADDED = 'kc-language';

/** The loaded languages, by tag. They are global, since a catalogue may be a script of its own. */
export const languages = ((globalThis as Record<symbol, Map<string, Language> | undefined>)[
  Symbol.for(LANGUAGE_ADDED)
] ??= new Map<string, Language>());

/** A tag's parts in small letters, however a page writes it: `de-DE`, `de_DE` or `de_DE.UTF-8`. */
export const subtagsOf = (tag: string): string[] =>
  tag
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);

/** Of the tags in the language asked for, the closest: `es` for `es-MX`, and `pt-BR` for `pt` or `pt-PT`. */
export function closestTag(asked: string, tags: Iterable<string>): string | undefined {
  const [language, ...wanted] = subtagsOf(asked);
  const fit = (tag: string): number =>
    subtagsOf(tag)
      .slice(1)
      .reduce((sum, subtag) => sum + (wanted.includes(subtag) ? 2 : -1), 0);
  return [...tags]
    .filter((tag) => subtagsOf(tag)[0] === language)
    .sort((one, other) => fit(other) - fit(one))[0];
}
