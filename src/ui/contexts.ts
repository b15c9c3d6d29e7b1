// The services that `<kc-game>` offers to the elements inside it. Each takes those that it uses.
import { createContext } from '@lit/context';
import type { Words } from '../i18n/words.ts';
import type { GameController } from '../play/controller.ts';
import type { Preferences } from '../play/preferences.ts';
import type { GameDefinition, GameModule } from './game-definition.ts';
import type { MenuItem } from './message.ts';
import type { Presenter } from './presenter.ts';
import type { Dialogs } from './services/dialogs.ts';
import type { Faults } from './services/faults.ts';
import type { Notices } from './services/notices.ts';

export type Controller = GameController<GameModule>;

/** For code that is no element, and so cannot ask by context. It names what it needs with `Pick`. */
export interface Services {
  readonly games: readonly GameDefinition[];
  readonly words: Words;
  readonly preferences: Preferences;
  readonly controller: Controller;
  readonly dialogs: Dialogs;
  readonly notices: Notices;
  readonly faults: Faults;
}

export const gamesContext = createContext<readonly GameDefinition[]>('kc-games');
export const wordsContext = createContext<Words>('kc-words');
export const preferencesContext = createContext<Preferences>('kc-preferences');
export const controllerContext = createContext<Controller>('kc-controller');
export const dialogsContext = createContext<Dialogs>('kc-dialogs');
export const noticesContext = createContext<Notices>('kc-notices');
export const faultsContext = createContext<Faults>('kc-faults');
// These two change, so whoever takes them subscribes.
export const presenterContext = createContext<Presenter | undefined>('kc-presenter');
export const menuItemsContext = createContext<readonly MenuItem[]>('kc-menu-items');
