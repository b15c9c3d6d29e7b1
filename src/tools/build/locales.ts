import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { sourcePath } from './paths.ts';

/** Each catalogue's source, by the name of what is built from it, such as `locales/es`. */
export const LOCALES = Object.fromEntries(
  readdirSync(sourcePath('i18n/locales')).map((file) => [
    `locales/${basename(file, '.ts')}`,
    sourcePath(`i18n/locales/${file}`),
  ]),
);
