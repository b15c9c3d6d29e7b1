import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';

/** The absolute path of a file in src/. */
export const sourcePath = (path: string): string =>
  normalizePath(fileURLToPath(new URL(`../../${path}`, import.meta.url)));

/** The tags of the languages that have a catalogue. */
export const LANGUAGES = readdirSync(sourcePath('i18n/locales')).map((file) => file.split('.')[0]);

/** Each catalogue's source, by the name of what is built from it, such as `locales/es`. */
export const LOCALES = Object.fromEntries(
  LANGUAGES.map((tag) => [`locales/${tag}`, sourcePath(`i18n/locales/${tag}.ts`)]),
);
