// Writes dist/custom-elements.json.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createManifest } from './custom-elements.ts';

mkdirSync('dist', { recursive: true });
writeFileSync('dist/custom-elements.json', `${JSON.stringify(createManifest(), null, 2)}\n`);
