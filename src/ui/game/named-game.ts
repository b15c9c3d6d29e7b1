// Which game the attributes `game`, `deal`, `position`, `resume` and `chooser` put on the table.
import { today } from '../../core/dates.ts';
import { parseDealNumber } from '../../core/shuffle.ts';
import { homeDialog } from '../dialogs/home.ts';
import type { Services } from '../feature.ts';
import type { AttributeReader } from './attribute-reader.ts';

interface Occasion {
  readonly changed: ReadonlySet<string>;
  /** The kind of game that was on the table. */
  readonly playing?: string;
  /** The page has just loaded. */
  readonly first: boolean;
}

const NAMING = ['game', 'deal', 'position'];
/** The `firstGame` of a page that names none. */
const UNNAMED = ',,';

/** With `resume`, or if the page names no game, a returning visitor goes on with their last game. Resolves to whether one opened. */
async function resumeLast(
  element: AttributeReader['element'],
  services: Services,
  daily: boolean,
): Promise<boolean> {
  const { controller, preferences } = services;
  // If the page now names another game, as a daily one does after midnight, that game is opened.
  const deal = daily ? today() : element.getAttribute('deal');
  const firstGame = [element.getAttribute('game'), deal, element.getAttribute('position')].join();
  const { lastGame } = controller;
  if (firstGame !== preferences.values.firstGame) preferences.change({ firstGame });
  else if (lastGame) await controller.open(lastGame);
  return controller.session !== undefined;
}

/** Resolves to whether the attribute `position` has put a game on the table. */
async function openPosition(
  reader: AttributeReader,
  { games, controller }: Services,
  game: string,
  changed: ReadonlySet<string>,
): Promise<boolean> {
  const code = reader.element.getAttribute('position');
  const owner = games.find((one) => one.openPosition);
  if (!code || !owner || (game !== owner.name && changed.has('game'))) return false;
  if (!changed.has('position') && controller.session) return false;
  const opened = (await owner.openPosition?.(controller, code)) ?? false;
  if (opened) controller.notePlayed(owner.name);
  else reader.refuse('position', 'the whole position of a shared link');
  return opened;
}

export async function openNamedGame(
  reader: AttributeReader,
  services: Services,
  { changed, playing, first }: Occasion,
): Promise<void> {
  const { element } = reader;
  const { games, features, controller, preferences, dialogs, faults } = services;
  const names = games.map(({ name }) => name);
  const dealText = element.getAttribute('deal');
  const daily = dealText?.trim().toLowerCase() === 'daily';
  const deal = daily
    ? games.find((one) => one.dailyDeal)?.dailyDeal?.(today())
    : parseDealNumber(dealText ?? '');
  const named = changed.has('game') ? reader.choose('game', names) : undefined;
  const chooser = element.hasAttribute('chooser');
  // The app opens on the last game played. A link with a bad deal must not change that.
  const free = chooser && !deal && !named;
  const unnamed = changed.has('game') ? undefined : playing;
  const game = named ?? (free ? (playing ?? controller.lastGame) : unnamed) ?? names[0];

  const resumes =
    element.hasAttribute('resume') ||
    !(chooser || NAMING.some((name) => element.hasAttribute(name)));
  if (first && resumes && (await resumeLast(element, services, daily))) return;
  // What another page of the site names is not the visitor's choice, and must not follow them.
  if (first && !resumes && preferences.values.firstGame === UNNAMED)
    preferences.change({ firstGame: undefined });
  if (await openPosition(reader, services, game, changed)) return;

  const linked =
    dealText !== null ||
    element.hasAttribute('position') ||
    features.some(({ link }) => link?.isIn(new URL(location.href)));
  const asks = first && free && !linked && !preferences.values.lastGame;
  await Promise.all([
    controller.open(game, deal, chooser ? controller.lastGame : undefined),
    asks && dialogs.offer(homeDialog(services)),
  ]);
  // A game that cannot be loaded must not stand in the way of the others.
  for (const other of names)
    if (!controller.session && other !== game) await controller.open(other);
  if (!asks && controller.session?.details.game === game) controller.notePlayed(game);
  if (dealText !== null && !deal) faults.report('deal');
}
