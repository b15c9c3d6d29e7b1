import { html, type TemplateResult } from 'lit';
import { lastOf } from '../../core/arrays.ts';
import type { Scene } from '../../core/scene.ts';
import { isUnfinished, isUntouched } from '../../core/stage.ts';
import type { Session } from '../../play/session.ts';
import { homeDialog } from '../../ui/dialogs/home.ts';
import type { Feature, Services } from '../../ui/feature.ts';
import { homeWords } from './words.ts';

/** Whoever has been away for longer than this is met by Home. */
const A_BREAK_MS = 3_600_000;
const ICON = 'M4 11l8-7 8 7v9h-5v-6H9v6H4z';
/** Both games' piles, row by row. */
const GRID = [...'1n2wce3s4'];

const isStale = ({ controller }: Services): boolean =>
  Date.now() - (controller.session?.details.updated ?? Infinity) > A_BREAK_MS;

/** A dialog or a move while Home is being made keeps it away. */
async function offerIf(services: Services, isDue: () => boolean): Promise<void> {
  const { dialogs, controller } = services;
  const state = (): string => [dialogs.requests, controller.session?.details.updated].join();
  const before = state();
  const dialog = isDue() && (await homeDialog(services));
  if (dialog && state() === before) await dialogs.offer(dialog);
}

/** The game last played. A deal that was only looked at does not take its place. */
async function lastPlayed(services: Services): Promise<Session | undefined> {
  const { games, controller } = services;
  const { session, saves } = controller;
  if (session?.isPlayed) return session.details.over && isStale(services) ? undefined : session;
  const stored = await Promise.all(
    games.flatMap(({ name }) => [saves.current(name), saves.previous(name)]),
  );
  const latestFirst = stored
    .flatMap((record) => (record && !isUntouched(record) ? record : []))
    .sort((one, other) => other.updated - one.updated);
  for (const record of latestFirst) {
    if (!isUnfinished(record)) break;
    // If its code does not load, nothing is said: a notice would redraw Home, which would try again.
    const preview = await controller.preview(record).catch(() => undefined);
    if (!preview || preview.isPlayed) return preview;
  }
  return undefined;
}

function miniature({ piles }: Scene): TemplateResult {
  const topOf = (name: string) =>
    lastOf(piles.find((pile) => pile.name === name)?.cards ?? [])?.face;
  return html`<span class="miniature" aria-hidden="true">
    ${GRID.map(topOf).map((card) => (card === undefined ? html`<i></i>` : html`<kc-card .card=${card} .largePrint=${true}></kc-card>`))}
  </span>`;
}

/** Home for a player who has been here before: when it meets them, and the way back to their game. */
export const home: Feature = {
  /** A link leads straight to the table. So does a reload, unless that has only an old result. */
  async start(services, element) {
    const { controller, dialogs } = services;
    let hiddenAt = Infinity;
    // An installed app is seldom started anew.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) hiddenAt = Date.now();
      else void offerIf(services, () => Date.now() - hiddenAt > A_BREAK_MS);
    });
    if (location.search || location.hash) return;
    await element.ready;
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const [over, stale] = [Boolean(controller.session?.details.over), isStale(services)];
    await offerIf(
      services,
      () => !dialogs.requests && (visit?.type === 'navigate' ? over || stale : over && stale),
    );
  },
  homeButton(services) {
    const label = services.words.speaker(homeWords)('home.entry');
    return services.dialogs.menuItem(label, ICON, () => homeDialog(services));
  },
  async home(services) {
    const { words, games, controller } = services;
    const session = await lastPlayed(services);
    if (!session) return [];
    const say = words.speaker(homeWords);
    const { game, deal, over } = session.disclose(session.details);
    const title = games.find(({ name }) => name === game)?.describe(words).title ?? '';
    const note = deal
      ? say('home.progress', { game: title, deal, count: session.log.step.count })
      : title;
    const label = say(over ? 'home.result' : 'home.goOn');
    const picture = miniature(session.scene);
    const run = (): unknown => session === controller.session || controller.resume(session.details);
    return [{ place: 'continue', label, note, picture, main: !over, run }];
  },
};
