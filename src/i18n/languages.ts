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

/** `es` of `es-MX`. */
export const languageOf = (tag: string): string => tag.split('-')[0].toLowerCase();
