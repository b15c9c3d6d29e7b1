// How a feature plugs in: what it may add, and the services that it is given to do so.
import { createContext } from '@lit/context';
import type { LitElement } from 'lit';
import type * as v from 'valibot';
import type { Words } from '../i18n/words.ts';
import type { GameController } from '../play/controller.ts';
import type { Preferences } from '../play/preferences.ts';
import type { Session } from '../play/session.ts';
import type { GameDefinition, GameModule, GameSharing } from './game-definition.ts';
import type { Control } from './control-names.ts';
import type { Action, MenuItem } from './message.ts';
import type { Presenter } from './presenter.ts';
import type { PlayedGame, ResultAddition } from './result-additions.ts';
import type { Announcer } from './services/announcer.ts';
import type { DialogElement, Dialogs } from './services/dialogs.ts';
import type { Faults } from './services/faults.ts';
import type { Notices } from './services/notices.ts';

export type Controller = GameController<GameModule>;

/** What one `<kc-game>` offers to its dialogs and features. `Own` are a game's or a feature's settings. */
export interface Services<Own = unknown> {
  readonly games: readonly GameDefinition[];
  readonly features: readonly Feature[];
  readonly words: Words;
  readonly preferences: Preferences<Own>;
  readonly controller: Controller;
  readonly dialogs: Dialogs;
  readonly notices: Notices;
  readonly announcer: Announcer;
  readonly faults: Faults;
  /** Of the game on the table. */
  readonly presenter?: Presenter;
  /** The host page's own entries for the menu. */
  readonly menuItems: readonly MenuItem[];
  /** The controls that the host page leaves out. */
  hidden: readonly Control[];
}

export const servicesContext = createContext<Services>('kc-services');

/** The `<kc-game>` that a feature runs in. */
export interface GameElement extends LitElement {
  readonly ready: Promise<void>;
  readonly saved: Promise<void>;
}

export interface HomeEntry extends MenuItem {
  /** From the top down. The games come between `today` and `practice`. */
  readonly place: 'continue' | 'today' | 'practice' | 'progress' | 'footer';
  /** It is the one that most people want, unless an earlier one is. */
  readonly main?: boolean;
  /** A template to show with its words. */
  readonly picture?: unknown;
  /** A second button on the same tile. */
  readonly more?: MenuItem;
}

export interface ProgressSummary {
  readonly sentence: string;
  /** For the commonest habit. Its label is the lesson's title. */
  readonly lesson?: MenuItem;
}

/** Part of the app's address that leads somewhere. */
export interface Link {
  isIn(address: URL): boolean;
  /** Resolves once the link has done its work. If something fails to load, it is called again. */
  follow(services: Services, address: URL): Promise<void>;
  /** Takes the link out of an address, so that a reload does not follow it again. */
  remove(address: URL): void;
}

type Awaitable<Value> = Value | Promise<Value>;

/** What a feature adds. It loads with the page, so whatever is large comes later, through `load`. */
export interface Feature {
  /** With a game's name, its menu entries and its additions to results are for that game alone. */
  readonly game?: string;
  /** Stored, and backed up, with the other settings. */
  readonly settings?: v.ObjectEntries;
  readonly link?: Link;
  /** Called once, as the element enters a page. */
  start?(services: Services, element: GameElement): Awaitable<void>;
  /** Called once the settings have been read. The first game waits for it. */
  prepare?(services: Services, element: GameElement): Promise<void>;
  /** The header's way to Home, which then has the other games and How to play. */
  homeButton?(services: Services): MenuItem;
  home?(services: Services): Awaitable<HomeEntry[]>;
  /** Only what concerns the game on the table. */
  menu?(services: Services): MenuItem[];
  /** A template for the top of the Settings dialog. */
  renderSettings?(services: Services): unknown;
  /** Lines for the end of that dialog. One with nothing to run only informs. */
  settingsEntries?(services: Services): (MenuItem | Omit<MenuItem, 'run'>)[];
  /** Called when a game or a hand has ended. */
  result?(services: Services, session: Session): Awaitable<ResultAddition | undefined>;
  /** A closer look at a game that has been played. */
  study?(services: Services, game: PlayedGame): Action;
  /** A section of its own in the game's statistics. */
  statistics?(parent: DialogElement): Promise<HTMLElement>;
  /** How the player is getting on, for Home. */
  progress?(services: Services): ProgressSummary | undefined;
  /** Opens its lesson on a topic, if it has one. The label is the lesson's title. */
  lesson?(services: Services, topic: string, parent?: DialogElement): MenuItem | undefined;
  /** Play between devices. Its code plays the records that are shared. */
  loadSharing?(): Promise<GameSharing>;
}

/** The game on the table or, if there is none, the default one. */
export const currentGame = ({ games, controller }: Services): GameDefinition =>
  games.find(({ name }) => name === controller.session?.details.game) ?? games[0];

export const homeButtonOf = (services: Services): MenuItem | undefined =>
  services.features.find((feature) => feature.homeButton)?.homeButton?.(services);

export const featuresFor = ({ features }: Services, game?: string): Feature[] =>
  features.filter((feature) => !feature.game || feature.game === game);

export const studyOf = (services: Services, game: PlayedGame): Action | undefined =>
  featuresFor(services, game.game)
    .find((feature) => feature.study)
    ?.study?.(services, game);

export const lessonOn = (
  services: Services,
  topic: string,
  parent?: DialogElement,
): MenuItem | undefined =>
  services.features.map((feature) => feature.lesson?.(services, topic, parent)).find(Boolean);

export const sharingIn = (features: readonly Feature[]): Promise<GameSharing> =>
  features.find((feature) => feature.loadSharing)?.loadSharing?.() ??
  Promise.reject(new Error('No game here can be shared'));

/** Gives a game its features' settings, and hands its shared records to the feature that plays them. */
export function withFeatures(game: GameDefinition, features: readonly Feature[]): GameDefinition {
  const own = features.filter((feature) => !feature.game || feature.game === game.name);
  const shares = own.some((feature) => feature.loadSharing);
  return {
    ...game,
    settings: own.reduce((all, { settings }) => ({ ...all, ...settings }), game.settings),
    load: (record) => (shares && record && game.isShared?.(record) ? sharingIn(own) : game.load()),
  };
}
