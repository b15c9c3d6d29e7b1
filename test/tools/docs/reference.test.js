import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { createManifest, describeElement } from '../../../src/tools/docs/custom-elements.ts';
import { sourcePath } from '../../../src/tools/build/paths.ts';
import { generatedGuide } from '../../../src/tools/docs/reference.ts';
import { attributeNames } from '../../../src/ui/game/attributes.ts';
import { CONTROLS } from '../../../src/ui/control-names.ts';
import { GAMES } from '../../support/games.js';
import { EXAMPLES } from '../../support/guide.js';

const read = (path) => readFileSync(sourcePath(path), 'utf8');
const names = (items) => items.map(({ name }) => name);
const found = (text, pattern) => new Set(text.match(pattern));

/** The names of an interface's members, as the compiler reads them. */
function membersOf(path, name) {
  const { statements } = ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest);
  return statements.find((node) => node.name?.text === name).members.map((node) => node.name.text);
}

test('the docs are up to date; `npm run docs` makes them so', async () => {
  const { path, text } = await generatedGuide();
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('the manifest describes four elements, and only what is public', () => {
  const [{ declarations }] = createManifest().modules;
  const tags = declarations.map(({ tagName }) => tagName);
  expect(tags).toEqual(['kc-game', 'kc-table', 'kc-pile', 'kc-card']);
  const members = declarations.flatMap((element) => names(element.members));
  expect(members).toEqual(expect.arrayContaining(['ready', 'restore', 'scene', 'pile', 'card']));
  for (const hidden of ['services', 'render', 'styles', 'measure'])
    expect(members).not.toContain(hidden);
});

test('the JSDoc of <kc-game> leaves out no attribute, control or event', () => {
  const { attributes, events } = describeElement('kc-game');
  expect(new Set(names(attributes))).toEqual(
    new Set([...attributeNames(GAMES), 'chooser', 'page-keys']),
  );
  const { description } = attributes.find(({ name }) => name === 'hide');
  expect(found(description, /\w+(?=`)/g)).toEqual(new Set(CONTROLS));
  expect(new Set(names(events))).toEqual(new Set(membersOf('ui/game/events.ts', 'EventDetails')));
});

test.each([
  ['ts', 'plain.ts'],
  ['tsx', 'react.tsx'],
])('the guide’s %s is taken from %s, which `npm run check:package` runs', (language, file) => {
  const lines = (text) => text.replace('StrictMode, ', '').split(/\r?\n/);
  const examples = EXAMPLES.filter((example) => example.language === language);
  expect(examples).toHaveLength(1);
  const consumer = lines(read(`../test/package/consumer/${file}`));
  expect(lines(examples[0].code).filter((line) => !consumer.includes(line))).toEqual([]);
});
