import { readFileSync } from 'node:fs';

const guide = readFileSync(new URL('../../docs/engine.md', import.meta.url), 'utf8');

/** The guide's examples, each with the lines that its comments say it prints. */
export const EXAMPLES = [...guide.matchAll(/```js\r?\n([^]*?)```/g)].map(([, code]) => ({
  code,
  printed: [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line),
}));
