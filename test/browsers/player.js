import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, vi } from 'vitest';

const PATIENCE = { timeout: 30_000, interval: 50 };

/** Runs in the page: the middle of a control, if it is still and a pointer there would hit it. */
async function middleOf(selector, label) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) =>
      node.shadowRoot ? [node, ...within(node.shadowRoot)] : node,
    );
  const nameOf = (node) => node.getAttribute('aria-label') ?? node.textContent.trim();
  await new Promise(requestAnimationFrame);
  const nodes = within(document);
  const moving = (node) =>
    node.shadowRoot?.getAnimations().some(({ playState }) => playState === 'running');
  if (nodes.some(moving)) return null;
  for (const node of nodes) {
    if (!node.matches(selector) || !nameOf(node).startsWith(label)) continue;
    if (label) node.scrollIntoView({ block: 'nearest' });
    const box = node.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    if (node.contains(node.getRootNode().elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Runs in the page: waits for the game, and from then on notes whatever goes wrong. */
async function watch() {
  window.faults = [];
  addEventListener('error', ({ message }) => window.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
  addEventListener('kc-error', ({ detail }) => window.faults.push(detail.message));
  await customElements.whenDefined('kc-game');
  window.game = document.querySelector('kc-game');
  await window.game.ready;
}

/** Someone at a tab from `ENGINES`, with a real mouse and keyboard. */
export function playerAt(tab, engine) {
  const find = (selector, label = '') =>
    vi.waitFor(async () => {
      const point = await tab.evaluate(middleOf, selector, label);
      if (!point) throw new Error(`Nothing to press matches ${selector} ${label}`);
      return point;
    }, PATIENCE);
  const pile = (name) => find(`kc-pile[pile="${name}"]`);

  const player = {
    async open(url) {
      await tab.goto(url);
      await tab.evaluate(watch);
    },
    async reload() {
      await tab.evaluate(() => window.game.saved);
      await player.expectNoFaults();
      await tab.reload();
      await tab.evaluate(watch);
    },
    button: (label) => find('button', label),
    click: async (label) => tab.stroke([await player.button(label)]),
    tap: async (name) => tab.stroke([await pile(name)]),
    async drag(from, to) {
      const [start, end] = [await pile(from), await pile(to)];
      const [x, y] = ['x', 'y'].map((axis) => Math.round((start[axis] + end[axis]) / 2));
      await tab.stroke([start, { x, y }, end]);
    },
    moves: () => tab.evaluate(() => window.game.moves),
    expectMoves: (moves) => expect.poll(player.moves).toEqual(moves),
    expectNoFaults: async () => expect(await tab.evaluate(() => window.faults)).toEqual([]),
    /** Keeps a picture in the folder that SCREENSHOTS names, if it names one. */
    async picture(name) {
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, `${engine}-${name}.png`), await tab.screenshot());
    },
  };
  return player;
}
