import { execFile } from 'node:child_process';
import { cp, mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { delimiter, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** As in a consumer's terminal: no test mode, and none of this checkout's programs. */
const env = {
  ...process.env,
  NODE_ENV: undefined,
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

/** Resolves to what the program printed. If it fails, the error holds all of its output. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env })).stdout;
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

export const npm = (cwd, ...args) => run(cwd, process.execPath, process.env.npm_execpath, ...args);

export const runModule = (cwd, code) =>
  run(cwd, process.execPath, '--input-type=module', '--eval', code);

export async function createProject(folder, ...packages) {
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await npm(folder, 'install', ...packages);
}

/** A Vite project with the pages of consumer/, and the versions of the tools that are used here. */
export async function createViteProject(folder) {
  const { packages } = JSON.parse(await readFile(join(ROOT, 'package-lock.json'), 'utf8'));
  const tools = ['vite', 'typescript'].map(
    (name) => `${name}@${packages[`node_modules/${name}`].version}`,
  );
  const react = ['react', 'react-dom', '@types/react', '@types/react-dom'];
  await createProject(folder, ...tools, ...react.map((name) => `${name}@19.2`));
  await cp(new URL('consumer', import.meta.url), folder, { recursive: true });
}

/** Commits the checkout as it stands to a new repository, and resolves to its git URL. */
export async function createRepository(folder) {
  await run(ROOT, 'git', 'init', '--bare', folder);
  const settings = ['user.name=check', 'user.email=check@example.com', 'commit.gpgsign=false'];
  const options = [`--git-dir=${folder}`, '--work-tree=.', ...settings.flatMap((s) => ['-c', s])];
  await run(ROOT, 'git', ...options, 'add', '--all');
  await run(ROOT, 'git', ...options, 'commit', '--no-verify', '--message=Snapshot');
  return `git+${pathToFileURL(folder)}`;
}

/** The text of each file of the installed package, by its path. */
export async function installedFiles(project) {
  const folder = join(project, 'node_modules/kings-corner');
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = {};
  for (const entry of entries.filter((each) => each.isFile())) {
    const path = join(entry.parentPath, entry.name);
    files[relative(folder, path).replaceAll('\\', '/')] = await readFile(path, 'utf8');
  }
  return files;
}
