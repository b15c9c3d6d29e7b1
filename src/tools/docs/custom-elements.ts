import { readFileSync } from 'node:fs';
import type * as Schema from 'custom-elements-manifest/schema.d.ts';
import { declarationsIn } from './analyzer.js';
import { sourcePath } from '../build/paths.ts';

export type ElementDescription = Schema.CustomElementDeclaration & Schema.CustomElement;

const FOLDERS = {
  'kc-game': 'ui/game',
  'kc-table': 'ui/table',
  'kc-pile': 'ui/table',
  'kc-card': 'ui/cards',
};
/** The module of the package that defines them all. */
const ENTRY = 'dist/package/elements.js';

/** What Lit and the browser call has no description of its own, and is no part of the interface. */
const isPublic = ({ privacy = 'public', description }: Schema.ClassMember): boolean =>
  privacy === 'public' && Boolean(description);

export function describeElement(tagName: keyof typeof FOLDERS): ElementDescription {
  const code = readFileSync(sourcePath(`${FOLDERS[tagName]}/${tagName}.ts`), 'utf8');
  const element = declarationsIn(code).find(({ kind }) => kind === 'class');
  const { members, events, ...rest } = element as ElementDescription;
  return {
    ...rest,
    tagName,
    customElement: true,
    members: members?.filter(isPublic),
    // The analyzer takes the variable in `new CustomEvent(type)` for an event's name.
    events: events?.filter(({ description }) => description),
  };
}

/** The custom-elements manifest, from the JSDoc in the source. */
export function createManifest(): Schema.Package {
  const tags = Object.keys(FOLDERS) as (keyof typeof FOLDERS)[];
  const declarations = tags.map(describeElement);
  const definitions = declarations.map(({ name }, index): Schema.Export => ({
    kind: 'custom-element-definition',
    name: tags[index],
    declaration: { name, module: ENTRY },
  }));
  const exports: Schema.Export[] = [
    { kind: 'js', name: 'KcGame', declaration: { name: 'KcGame', module: ENTRY } },
    ...definitions,
  ];
  return {
    schemaVersion: '1.0.0',
    modules: [{ kind: 'javascript-module', path: ENTRY, declarations, exports }],
  };
}
