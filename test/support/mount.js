import { createStore, set } from 'idb-keyval';

/** Resolves once something is so. The test's own time limit catches what never is. */
export async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 5));
}

/** Puts a `<kc-game>` in the page, with saves of its own, and records what the page hears of it. */
export async function mount(attributes = {}) {
  const game = document.createElement('kc-game');
  const all = { 'storage-key': crypto.randomUUID(), ...attributes };
  for (const [name, value] of Object.entries(all)) game.setAttribute(name, value);
  // Inside a shadow root, which the events must leave.
  const host = document.body.appendChild(document.createElement('section'));
  const heard = { 'kc-move': [], 'kc-end': [], 'kc-error': [] };
  for (const [type, details] of Object.entries(heard))
    host.addEventListener(type, ({ detail }) => details.push(detail));
  game.style.cssText = 'width: 600px; height: 560px';
  host.attachShadow({ mode: 'open' }).append(game);
  await game.ready;
  return { game, heard, key: all['storage-key'] };
}

/** As `mount`, for a player who has set Animation to Instant, so that a finish makes no pauses. */
export async function mountInstant(attributes) {
  const key = crypto.randomUUID();
  await set(
    'settings',
    { version: 1, speed: 'instant' },
    createStore(`kings-corner:${key}`, 'records'),
  );
  return mount({ 'storage-key': key, ...attributes });
}

export function unmountAll() {
  for (const host of document.querySelectorAll('section')) host.remove();
}

export function playAll(game, moves) {
  for (const move of moves) if (!game.play(move)) throw new Error(`"${move}" was refused`);
}

/** Replaces a global until the test's body is done. */
export async function withGlobal(name, value, body) {
  const original = Object.getOwnPropertyDescriptor(window, name);
  Object.defineProperty(window, name, { value, configurable: true });
  try {
    await body();
  } finally {
    Object.defineProperty(window, name, original);
  }
}
