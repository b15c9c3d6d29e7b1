import { readFileSync } from 'node:fs';

const page = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');

/** The hosting page's examples in one language, in order. */
export const examplesIn = (language) =>
  [...page.matchAll(RegExp(`\`\`\`${language}\n([^\`]+)`, 'g'))].map(([, text]) => text);
