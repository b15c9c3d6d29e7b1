// The less usual ways in which a page names a game: `resume`, `position` and `deal="daily"`.
import { today } from '../../core/dates.ts';
import type { Services } from '../contexts.ts';

interface Request {
  /** The game that the attributes name, or else the one on the table. */
  readonly game: string;
  readonly daily: boolean;
  /** The page has just loaded. */
  readonly first: boolean;
  readonly changed: ReadonlySet<string>;
  readonly refuse: (name: string, choices: string) => void;
}

/** Resolves to whether it has put a game on the table. If not, `game` and `deal` act as usual. */
export async function open(
  element: Element,
  { games, controller, preferences }: Pick<Services, 'games' | 'controller' | 'preferences'>,
  { game, daily, first, changed, refuse }: Request,
): Promise<boolean> {
  const position = element.getAttribute('position');
  if (first && element.hasAttribute('resume')) {
    // A page that comes to name another game, as a daily one does at midnight, is heeded again.
    const deal = daily ? today() : element.getAttribute('deal');
    const firstGame = [element.getAttribute('game'), deal, position].join();
    const { lastGame } = controller;
    if (firstGame !== preferences.values.firstGame) preferences.change({ firstGame });
    else if (lastGame) await controller.open(lastGame);
    if (controller.session) return true;
  }

  const owner = games.find(({ loadOpenings }) => loadOpenings);
  const openings = (daily || position) && (await owner?.loadOpenings?.());
  if (!owner || !openings) return false;
  const namesAnother = game !== owner.name && changed.has('game');
  const placed = position && !namesAnother && (changed.has('position') || !controller.session);
  if (placed && (await openings.openPosition(controller, position))) {
    controller.notePlayed(owner.name);
    return true;
  }
  if (placed) refuse('position', 'the whole position of a shared link');
  if (!daily) return false;
  await controller.open(game, openings.dailyDeal(today()));
  if (controller.session) controller.notePlayed(game);
  return controller.session !== undefined;
}
