import { servicesOf } from '../../ui/game/kc-game.ts';
import type { Game } from './host.ts';

/** Whoever has been away for longer than this is met by the first screen. */
const A_BREAK = 3_600_000;

/** A link or a reload leads straight to the table, and so does a move or a dialog meanwhile. */
export async function greet(game: Game, { search, hash }: URL): Promise<void> {
  await game.ready;
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const { controller, dialogs, faults } = servicesOf(game);
  const away = (): number => Date.now() - (controller.session?.details.updated ?? Infinity);
  const isDue = (): boolean => !dialogs.requests && away() > A_BREAK;
  if (search || hash || visit?.type !== 'navigate' || !isDue()) return;
  const screen = await import('./first-screen.ts')
    .then(({ welcomeBack }) => welcomeBack(game))
    .catch(faults.caught);
  if (screen && isDue()) await dialogs.offer(screen.create());
}
