// Cuts the display face down to the letters of English, Spanish, French and German.
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';

const SOURCE = '@fontsource/fraunces/files/fraunces-latin-700-normal.woff2';
const TARGET = new URL('../../ui/font/display.woff2', import.meta.url);
const LETTERS = 'abcdefghijklmnopqrstuvwxyzáàâäæçéèêëíîïñóôöœúùûüÿ';
const OTHERS = "ß0123456789 \u00a0.,:;!?¡¿’'“”„«»()-–+%/…";

const whole = await readFile(createRequire(import.meta.url).resolve(SOURCE));
const text = LETTERS + LETTERS.toUpperCase() + OTHERS;
const subset = await subsetFont(whole, text, { targetFormat: 'woff2' });
await writeFile(TARGET, subset);
console.log(`src/ui/font/display.woff2: ${subset.length} bytes`);
