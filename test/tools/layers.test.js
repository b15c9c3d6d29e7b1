import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const plain = (path) => `import '${path}';`;
const typeOnly = (path) => `import type { Thing } from '${path}';`;
const dynamic = (path) => `void import('${path}');`;
const asWorker = (path) => `import Search from '${path}?worker&inline';`;

/** A file of src/, what it imports, the rule that refuses it if any, and how it is imported. */
const IMPORTS = [
  ['core/a', 'i18n/z', 'layer-core'],
  ['i18n/a', 'storage/z', 'layer-i18n', typeOnly],
  ['storage/a', 'play/z', 'layer-storage', dynamic],
  ['worker/a', 'games/jobs', 'layer-worker', asWorker],
  ['play/a', 'i18n/z', 'layer-play'],
  ['relay/a', 'ui/z', 'layer-relay'],
  ['ui/a', 'features/two/z', 'layer-ui'],
  ['ui/table/a', 'ui/z', 'layer-table'],
  ['ui/cards/a', 'core/log', 'layer-table'],
  ['ui/b', 'i18n/english', 'layer-ui'],
  ['features/one/a', 'games/one/rules/z', 'layer-feature'],
  ['features/one/b', 'features/two/z', 'layer-feature'],
  ['games/one/ui/b', 'games/one/features/x/z', 'layer-game'],
  ['games/one/features/x/a', 'games/one/features/y/z', 'layer-game-feature'],
  ['entries/app/a', 'games/one/features/x/index', 'layer-app'],
  ['entries/app/b', 'games/one/rules/z', 'layer-app', typeOnly],
  ['entries/app/c', 'features/two/z', 'layer-app'],
  ['games/one/ui/a', 'games/two/rules/z', 'layer-game'],
  ['games/one/a', 'games/jobs', 'layer-game'],
  ['games/one/rules/a', 'games/one/search/z', 'layer-game-rules'],
  ['games/one/search/a', 'games/one/play/z', 'layer-game-search'],
  ['games/one/play/a', 'games/one/ui/z', 'layer-game-play'],
  ['games/one/play/b', 'i18n/z', 'layer-game-play'],
  ['games/a', 'features/two/z', 'layer-registry'],
  ['entries/a', 'tools/z', 'layer-entries'],
  ['tools/a', '../test/z', 'source-imports-test'],
  ['other/a', 'core/z', 'in-no-layer'],
  ['ui/hen', 'ui/egg', undefined, typeOnly],
  ['ui/egg', 'ui/hen', 'cycle', dynamic],
  ['ui/table/fine', 'core/scene'],
  ['games/one/play/fine', 'games/one/search/z'],
  ['games/one/ui/fine', 'ui/z'],
  ['games/index', 'games/two/rules/z'],
  ['games/one/features/x/fine', 'games/one/ui/z'],
  ['entries/app/fine', 'games/index'],
  ['entries/app/good', 'features/two/index'],
];

test('the linter refuses each import that breaks the layers, and no other', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'kings-corner-layers-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  function write(name, code) {
    const file = join(cwd, 'src', `${name}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, code);
  }
  for (const [from, to, , spell = plain] of IMPORTS) {
    write(from, spell(`./${posix.relative(posix.dirname(from), to)}.ts`));
    write(to, '');
  }
  write('stray', '');
  write('core/lost', plain('./missing.ts'));

  const linter = fromRoot('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [linter, 'src', '--config', fromRoot('.dependency-cruiser.js'), '-T', 'json'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const found = JSON.parse(stdout).summary.violations.map(
    ({ from, rule }) => `${rule.severity} ${rule.name} ${from}`,
  );

  const refused = [...IMPORTS, ['stray', '', 'in-no-layer'], ['core/lost', '', 'not-found']];
  const expected = refused.flatMap(([from, , rule]) =>
    rule ? `error ${rule} src/${from}.ts` : [],
  );
  expect(found.sort()).toEqual(expected.sort());
});
