// In JavaScript, since the analyzer publishes no types for these.
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

/**
 * @param {string} code A module of TypeScript.
 * @returns {import('custom-elements-manifest/schema.d.ts').Declaration[]}
 */
export function declarationsIn(code) {
  const source = ts.createSourceFile('module.ts', code, ts.ScriptTarget.Latest, true);
  return create({ modules: [source], plugins: litPlugin() }).modules[0].declarations;
}
