import { ContextProvider } from '@lit/context';
import { Words, type Texts } from '../../i18n/words.ts';
import { GameController } from '../../play/controller.ts';
import { SearchClient, type SearchSource } from '../../worker/client.ts';
import { Board } from '../board.ts';
import { indicesContext } from '../cards/glyphs.ts';
import { servicesContext, withFeatures, type Controller, type Feature } from '../feature.ts';
import type { GameElement, Services } from '../feature.ts';
import type { GameDefinition } from '../game-definition.ts';
import type { MenuItem } from '../message.ts';
import { PressGuard } from '../press-guard.ts';
import { Announcer } from '../services/announcer.ts';
import { Dialogs } from '../services/dialogs.ts';
import { Faults } from '../services/faults.ts';
import { Notices } from '../services/notices.ts';
import { onControllerEvent } from './controller-events.ts';
import type { EmitEvent } from './events.ts';

/** What an entry gives the element. */
export interface Parts {
  /** The first is the default. */
  readonly games: readonly GameDefinition[];
  /** In the order of their entries in the menu. */
  readonly features: readonly Feature[];
  readonly search: SearchSource;
}

interface Host extends GameElement {
  readonly texts?: Texts;
  readonly menuItems: readonly MenuItem[];
  readonly pageKeys: boolean;
}

interface Assembly {
  readonly services: Services;
  readonly board: Board;
  readonly searcher: SearchClient;
  readonly emit: EmitEvent;
}

/** Makes one element's services, joins them up, and offers them to the elements inside it. */
export function assemble(host: Host, { features, search, ...parts }: Parts): Assembly {
  const emit: EmitEvent = (type, detail) =>
    host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  const games = parts.games.map((game) => withFeatures(game, features));
  const board: Board = new Board(host, () => services);
  const words = new Words(() => host.texts, globalThis.navigator?.languages);
  const announcer = new Announcer(words, board.redraw);
  const notices = new Notices(announcer, board.redraw);
  const faults = new Faults(words, notices, (code, message) => emit('kc-error', { code, message }));
  const dialogs = new Dialogs(
    host,
    faults,
    (open) => {
      controller.setCovered(open);
      emit('kc-dialog', { open });
    },
    () => host.pageKeys,
  );
  new PressGuard(host, () => dialogs.current);
  const searcher = new SearchClient(search, {
    available: (available) => (available ? faults.withdraw('search') : faults.report('search')),
    threw: faults.caught,
  });
  const controller: Controller = new GameController(games, searcher, (event) =>
    onControllerEvent(event, services, board, emit),
  );
  const { preferences } = controller;
  const services: Services = {
    ...{ games, features, words, preferences, controller, dialogs, notices, announcer, faults },
    hidden: [],
    get presenter() {
      return board.presenter;
    },
    get menuItems() {
      return host.menuItems ?? [];
    },
  };

  new ContextProvider(host, { context: servicesContext, initialValue: services });
  const indices = new ContextProvider(host, { context: indicesContext });
  host.addController({
    hostUpdate() {
      words.use(host.lang, preferences.values.englishIndices);
      indices.value = words.indices;
    },
  });
  return { services, board, searcher, emit };
}
