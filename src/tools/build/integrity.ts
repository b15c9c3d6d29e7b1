import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { sourcePath } from './paths.ts';

/** A content's hash, as `fetch` takes it. */
export const integrityOf = (content: string | Buffer): string =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

/** Gives each file in the service worker's list the hash that it is checked against. */
export const addIntegrity = <Entry extends { url: string }>(
  entries: Entry[],
): { manifest: (Entry & { integrity: string })[] } => ({
  manifest: entries.map((entry) => ({
    ...entry,
    integrity: integrityOf(readFileSync(sourcePath(`../dist/site/${entry.url}`))),
  })),
});
