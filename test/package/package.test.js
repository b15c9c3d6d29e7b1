import { existsSync } from 'node:fs';
import { mkdtemp, readFile, realpath, rm, symlink } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { EXAMPLES } from '../support/engine-examples.js';
import { DESKTOP, launchBrowser } from '../../src/tools/browser/launch.js';
import { mouseOf } from '../support/input.js';
import { gameOf, openApp } from '../support/page.js';
import { setAttributes } from '../support/screens.js';
import { serveSite } from '../../src/tools/browser/server.js';
import { whenStill } from '../support/table.js';
import { ROOT, createProject, createRepository, createViteProject } from './projects.js';
import { installedFiles, npm, run, runModule } from './projects.js';

let folder, project, tarball, browser, gitInstall;

beforeAll(async () => {
  folder = await realpath(await mkdtemp(join(tmpdir(), 'kings-corner-package-')));
  project = join(folder, 'vite');
  // The slowest step goes on beside the others, and its own test reports a failure.
  const url = await createRepository(join(folder, 'repository'));
  gitInstall = createProject(join(folder, 'from-git'), url);
  gitInstall.catch(() => {});

  // Packing builds, which in this checkout would pull dist/ from under any other check.
  const checkout = join(folder, 'checkout');
  await run(folder, 'git', 'clone', 'repository', checkout);
  await symlink(join(ROOT, 'node_modules'), join(checkout, 'node_modules'), 'junction');
  const [packed] = await Promise.all([
    npm(checkout, 'pack', '--json', `--pack-destination=${folder}`),
    createViteProject(project),
  ]);
  tarball = join(folder, JSON.parse(packed)[0].filename);
  await npm(project, 'install', tarball);
  browser = await launchBrowser();
});

afterAll(async () => {
  await Promise.allSettled([gitInstall, browser?.close()]);
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
});

test('publint has nothing to say', async () => {
  const { buffer } = new Uint8Array(await readFile(tarball));
  expect((await publint({ pack: { tarball: buffer } })).messages).toEqual([]);
});

test('the manifest is where package.json says, and every dependency is imported', async () => {
  const files = await installedFiles(project);
  const { customElements, dependencies } = JSON.parse(files['package.json']);
  const declarations = JSON.parse(files[customElements]).modules.flatMap((m) => m.declarations);
  expect(declarations.map(({ tagName }) => tagName)).toContain('kc-game');

  const scripts = Object.keys(files).filter((path) => /^dist\/package\/.*\.js$/.test(path));
  const imported = scripts.flatMap((path) =>
    [...files[path].matchAll(/^import .*"((?:@[\w-]+\/)?\w[^"/]*).*";$/gm)].map(([, name]) => name),
  );
  expect(new Set(imported)).toEqual(new Set(Object.keys(dependencies)));
});

test.each([
  ['bundler resolution', []],
  ['nodenext resolution', ['--module', 'nodenext', '--moduleResolution', 'nodenext']],
  ['no DOM, for the engine', ['--project', 'tsconfig.node.json']],
])('the types hold under strict with %s', async (_, args) => {
  const tsc = 'node_modules/typescript/bin/tsc';
  expect(await run(project, process.execPath, tsc, ...args)).toBe('');
});

test('a server can import the elements and render their tag', async () => {
  const code = `
    import 'kings-corner';
    import 'kings-corner/locales/fr';
    import { createElement } from 'react';
    import { renderToString } from 'react-dom/server';
    console.log(renderToString(createElement('kc-game', { deal: 1 })));`;
  expect(await runModule(project, code)).toBe('<kc-game deal="1"></kc-game>\n');
});

async function expectEngineToRun(where) {
  const [{ code, printed }] = EXAMPLES;
  expect((await runModule(where, code)).trim().split('\n')).toEqual(printed);
}

test('the engine runs in Node', () => expectEngineToRun(project));

/** A hand of the family game ends, in Spanish. */
async function expectFamilyGame(page) {
  await setAttributes(page, { lang: 'es', game: 'family', seats: 'Ana, Bea', deal: 1 });
  await gameOf(page).evaluate(async (game) => {
    while (game.status === 'playing') game.play((await game.hint()).move);
  });
  await page.getByRole('dialog', { name: /^Cierra (Ana|Bea)/ }).waitFor();
}

describe('in a Vite project', () => {
  async function expectToPlay(url) {
    const context = await browser.newContext(DESKTOP);
    onTestFinished(() => context.close());
    const errors = [];
    context.on('weberror', (report) => errors.push(report.error()));
    const page = await openApp(context, url);
    await whenStill(page);
    await (await mouseOf(page)).drag('c', 'n');
    await expect.poll(() => page.locator('output').textContent()).toBe('1: cn');

    // These need the two things that are inlined: the worker and the list of deals.
    expect((await gameOf(page).evaluate((game) => game.hint())).verdict).toBe('won');
    expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringMatching(/^blob:/)]);
    const dealt = await gameOf(page).evaluate(async (game) => {
      const change = new Promise((resolve) => game.addEventListener('kc-change', resolve));
      await game.newDeal();
      return (await change).detail.saved;
    });
    expect(dealt.grade).toMatch(/easy|medium|hard/);
    if (url.endsWith('index.html')) await expectFamilyGame(page);
    expect(errors).toEqual([]);
  }

  beforeAll(() => npm(project, 'exec', '--no', '--', 'vite', 'build', '--base=./'));

  test.each([
    ['plain TypeScript', 'index.html'],
    ['React', 'react.html'],
  ])('a built page in %s plays', async (_, page) => {
    const site = await serveSite({ folder: join(project, 'dist') });
    onTestFinished(site.stop);
    await expectToPlay(site.url + page);
  });

  test('a page on the development server plays', async () => {
    const vite = createRequire(join(project, 'index.js')).resolve('vite');
    const { createServer } = await import(pathToFileURL(vite).href);
    const server = await createServer({ root: project, server: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    await server.listen();
    await expectToPlay(`${server.resolvedUrls.local[0]}react.html`);
  });
});

test('a git URL installs the same files as the tarball', async () => {
  await gitInstall;
  const [fromGit, packed] = await Promise.all(
    [join(folder, 'from-git'), project].map(installedFiles),
  );
  const paths = Object.keys({ ...fromGit, ...packed });
  expect(paths.filter((path) => fromGit[path] !== packed[path])).toEqual([]);
  await expectEngineToRun(join(folder, 'from-git'));

  const element = join(folder, 'from-git/node_modules/kings-corner/dist/element');
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.setContent('<kc-game deal="1" saving="off"></kc-game>');
  for (const file of ['kc-game.js', 'locales/es.js'])
    await page.addScriptTag({ path: join(element, file) });
  const { verdict, move } = await gameOf(page).evaluate((game) => game.hint());
  const played = await gameOf(page).evaluate((game, text) => game.play(text), move);
  expect([verdict, played]).toEqual(['won', true]);
  await expectFamilyGame(page);
});

test('an install inside a clone builds nothing', async () => {
  await run(folder, 'git', 'clone', 'repository', 'clone');
  await npm(join(folder, 'clone'), 'install', '--omit=dev');
  expect(existsSync(join(folder, 'clone/dist'))).toBe(false);
});
