import { readFileSync } from 'node:fs';

export const readData = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), 'utf8');

/** What a release wrote or documented. These files are never edited. */
export const readFixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

/** A file of lines that each hold a deal number and then words: cards or moves. */
export const readDealLines = (name) =>
  readData(name)
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(' '))
    .map(([deal, ...words]) => ({ deal: Number(deal), words }));
