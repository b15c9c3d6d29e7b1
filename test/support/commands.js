import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const sourceOf = (command) => join(ROOT, `src/tools/commands/${command}.ts`);

/** A command still finds the files that lie beside its source. */
const keepAddresses = {
  name: 'keep-addresses',
  transform: (code, file) =>
    code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(file))),
};

/**
 * Returns a function that runs a command in a process of its own. The commands named are compiled
 * once beforehand, which makes each run far shorter. Any other goes through tsx, as with `npm run`.
 */
export function useCommands(compiled, env = {}) {
  let outDir;
  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), 'kings-corner-commands-'));
    const output = { entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' };
    await build({
      configFile: false,
      root: ROOT,
      publicDir: false,
      logLevel: 'error',
      plugins: [keepAddresses],
      ssr: { noExternal: true },
      build: { ssr: true, outDir, rolldownOptions: { input: compiled.map(sourceOf), output } },
    });
  });
  afterAll(() => rmSync(outDir, { recursive: true }));

  return (command, ...args) => {
    const program = compiled.includes(command)
      ? [join(outDir, `${command}.mjs`)]
      : ['--import', 'tsx', sourceOf(command)];
    const { status, stdout, stderr } = spawnSync(process.execPath, [...program, ...args], {
      cwd: ROOT,
      encoding: 'utf8',
      env: { ...process.env, ...env },
    });
    const lines = stdout.split('\n').slice(0, -1);
    return { status, stderr, lines: lines.map((line) => line.split(' ')) };
  };
}
