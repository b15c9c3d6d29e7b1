// Writes what describes the package: dist/custom-elements.json and dist/texts.json.
import { mkdirSync, writeFileSync } from 'node:fs';
import { english } from '../../i18n/english.ts';
import { createManifest } from './custom-elements.ts';

mkdirSync('dist', { recursive: true });
for (const [name, value] of Object.entries({ 'custom-elements': createManifest(), texts: english }))
  writeFileSync(`dist/${name}.json`, `${JSON.stringify(value, null, 2)}\n`);
