// @ts-check
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * Runs a program in the project's folder, and says whether it succeeded. Its output goes to
 * standard error, which leaves standard output to the command that the user asked for.
 *
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, args, { cwd: ROOT, env, stdio: ['ignore', 2, 2] }).status === 0;
}

/** @param {string[]} args */
export function runNpm(args) {
  // Node cannot start `npm.cmd` on Windows without a shell, but it can run npm's own script.
  const npm = process.env.npm_execpath;
  return npm ? run(process.execPath, [npm, ...args]) : run('npm', args);
}
