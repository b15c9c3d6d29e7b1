// Rewrites the parts of docs/ that come from the source.
import { writeFile } from 'node:fs/promises';
import { generatedGuide } from './reference.ts';

const { path, text } = await generatedGuide();
await writeFile(path, text);
