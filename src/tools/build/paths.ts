import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';

/** The absolute path of a file in src/. */
export const sourcePath = (path: string): string =>
  normalizePath(fileURLToPath(new URL(`../../${path}`, import.meta.url)));
