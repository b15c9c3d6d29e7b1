import { readFileSync } from 'node:fs';

const guide = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');

/** Each example in the embedding guide, with the heading that it stands under. */
export const EXAMPLES = guide.split(/^## /m).flatMap((section) =>
  [...section.matchAll(/```(\w+)\r?\n([^]*?)```/g)].map(([, language, code]) => ({
    heading: section.split(/\r?\n/)[0],
    language,
    code,
  })),
);
