// Rewrites the parts of docs/ that come from the source.
import { writeFile } from 'node:fs/promises';
import { generatedDocs } from './reference.ts';

for (const { path, text } of await generatedDocs()) await writeFile(path, text);
